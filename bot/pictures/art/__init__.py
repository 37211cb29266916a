"""The deck's artwork. `python -m bot.pictures.art` draws it into the sprite sheet that the bot ships."""
