"""What members can do. Each folder ends in a `feature.py`, whose `FEATURE` is listed in `bot.app`."""
