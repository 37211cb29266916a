"""Advice that several terminal commands give."""

HOW_TO_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token, and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder.

To try Cardnight with no token, in your browser: cardnight demo"""
