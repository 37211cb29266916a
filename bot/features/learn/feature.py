from bot.features.learn.commands import controls, learn
from bot.transport.feature import Feature

FEATURE = Feature(commands=(learn,), controls=controls)
