"""The built-in penalties. An entry's id is its place in its pack, so add at the end and never reorder."""

from typing import NamedTuple

from bot.base.i18n import N_
from bot.features.penalties.entries import Severity

LIGHT, MEDIUM, HEAVY = Severity


class Pack(NamedTuple):
    name: str
    entries: tuple[tuple[Severity, str], ...]


_CHAT = (
    (LIGHT, N_("Explain your defeat in exactly five words.")),
    (LIGHT, N_("Retell this game using only emoji. At least eight.")),
    (LIGHT, N_("Give {winner} a compliment so specific that it is slightly worrying.")),
    (LIGHT, N_("Blame the loss on a household object, and present your evidence.")),
    (LIGHT, N_("Post the worst pun you know. Do not apologise.")),
    (LIGHT, N_("Write a one-star review of this deck of cards.")),
    (LIGHT, N_("Invent a fake fact about pigeons and defend it against one question.")),
    (LIGHT, N_("Describe your favourite film so badly that someone has to guess it.")),
    (LIGHT, N_("Announce the title of your autobiography, and its chapter on today.")),
    (LIGHT, N_("Give {winner} a wrestler's name and a signature move.")),
    (MEDIUM, N_("Write a haiku about the card that betrayed you.")),
    (MEDIUM, N_("End your next five messages with “according to my lawyer”.")),
    (MEDIUM, N_("Hold a press conference on your defeat. Take three questions.")),
    (MEDIUM, N_("Address {winner} as “Your Excellency” until the next game ends.")),
    (MEDIUM, N_("Draw a horse with your eyes closed, and post it as fine art, with a price.")),
    (MEDIUM, N_("Write a breakup message to your luck. It is not you, it is definitely them.")),
    (MEDIUM, N_("Send your next five messages as a medieval knight who is new to phones.")),
    (MEDIUM, N_("Sell us the nearest object on your left as this year's must-have gadget.")),
    (MEDIUM, N_("Write tomorrow's horoscope for everyone at the table. Be oddly precise.")),
    (MEDIUM, N_("Write a formal apology to a vegetable of {winner}'s choice.")),
    (HEAVY, N_("Write an eight-line epic on the greatness of {winner}. It must rhyme.")),
    (HEAVY, N_("Draw {winner}'s official royal portrait, with your other hand.")),
    (HEAVY, N_("Make a meme about this game. The table may order one revision.")),
    (HEAVY, N_("Write the encyclopedia article on the Great Defeat of {loser}, with three made-up sources.")),
    (HEAVY, N_("Be the commentator of the next game, as if it were a world final.")),
    (HEAVY, N_("Apply in writing to be {winner}'s apprentice. List your skills and one weakness: cards.")),
)
_VOICE = (
    (LIGHT, N_("Give your best evil laugh, then say thank you politely.")),
    (LIGHT, N_("Say “I meant to do that” in three different moods.")),
    (LIGHT, N_("Do the sound of an animal that {winner} picks. Fish is allowed.")),
    (LIGHT, N_("Say “red lorry, yellow lorry” five times, fast.")),
    (LIGHT, N_("Hum a song until someone guesses it.")),
    (LIGHT, N_("Play {winner} a victory fanfare on the mouth trumpet.")),
    (LIGHT, N_("Read the last chat message like the trailer of an action film.")),
    (LIGHT, N_("Be a microwave heating soup, from door to beep.")),
    (LIGHT, N_("Whisper until the next game starts, as if the cards were asleep.")),
    (LIGHT, N_("Record the voicemail greeting of your luck, which is away.")),
    (MEDIUM, N_("Give a tearful award speech for last place. Thank at least three people.")),
    (MEDIUM, N_("Forecast the weather for your next game. Conditions are poor.")),
    (MEDIUM, N_("Sing the ingredients of a snack as a love ballad.")),
    (MEDIUM, N_("Speak only in questions for the next two minutes.")),
    (MEDIUM, N_("Be a pilot calmly telling the passengers how this game went.")),
    (MEDIUM, N_("Perform a 20-second radio advert for {winner}, with a jingle.")),
    (MEDIUM, N_("Ring customer service about your cards. You play both sides of the call.")),
    (MEDIUM, N_("Talk for 30 seconds about spoons without saying “um”.")),
    (MEDIUM, N_("Be a robot whose battery is running out, for your next five sentences.")),
    (MEDIUM, N_("Lead a short guided meditation on letting go of bad cards.")),
    (HEAVY, N_("Narrate the next game as a nature documentary.")),
    (HEAVY, N_("Sing the chorus of a song that {winner} picks, using only “meow”.")),
    (HEAVY, N_("Rap four lines about your defeat. {winner} supplies the beat.")),
    (HEAVY, N_("Give a one-minute expert talk on a subject the table invents. Take questions.")),
    (HEAVY, N_("Sing everything you say, as opera, until the next game ends.")),
    (HEAVY, N_("Tell a bedtime story that uses three words the table gives you.")),
)
_IN_PERSON = (
    (LIGHT, N_("Bow to {winner} as if the applause will not stop.")),
    (LIGHT, N_("Replay the moment you lost, in slow motion.")),
    (LIGHT, N_("Shake hands with a piece of furniture and say “good game”.")),
    (LIGHT, N_("Pose as the statue of yourself that this game has earned. Ten seconds.")),
    (LIGHT, N_("Give {winner} a standing ovation, alone, for ten seconds.")),
    (LIGHT, N_("Look out of a window like someone in a sad music video.")),
    (LIGHT, N_("Mime opening a jar that will not open.")),
    (LIGHT, N_("Swap seats with someone, loudly blaming the chair.")),
    (LIGHT, N_("Hold a staring contest with {winner}.")),
    (LIGHT, N_("Choose a lucky object and give it a stern talking-to.")),
    (MEDIUM, N_("Cross the room like a penguin who is late for work.")),
    (MEDIUM, N_("Give a museum tour of three ordinary things in the room.")),
    (MEDIUM, N_("Act out a film that {winner} picks until someone guesses it.")),
    (MEDIUM, N_("Invent a secret handshake with {winner}. At least five steps.")),
    (MEDIUM, N_("Make {winner} a crown from whatever is around, and hold the coronation.")),
    (MEDIUM, N_("Bring everyone a glass of water, as a waiter in a very grand restaurant.")),
    (MEDIUM, N_("Draw the person on your left without looking at the paper.")),
    (MEDIUM, N_("Give the aeroplane safety demonstration for this room.")),
    (MEDIUM, N_("Play the next game with tiny dinosaur arms.")),
    (MEDIUM, N_("Walk the catwalk, presenting what you are wearing as next year's fashion.")),
    (HEAVY, N_("Tell the story of your defeat in 30 seconds of interpretive dance.")),
    (HEAVY, N_("Be {winner}'s butler until the next game ends.")),
    (HEAVY, N_("Clear the table, narrating it as an Olympic event.")),
    (HEAVY, N_("Stage a one-minute puppet show about this game, starring your hands.")),
    (HEAVY, N_("Create a victory dance for {winner}, and teach it to everyone.")),
    (HEAVY, N_("Be {winner}'s bodyguard for ten minutes. Inspect all snacks.")),
)

PACKS = {
    "chat": Pack(N_("Chat pack"), _CHAT),
    "voice": Pack(N_("Voice pack"), _VOICE),
    "room": Pack(N_("In-person pack"), _IN_PERSON),
}
