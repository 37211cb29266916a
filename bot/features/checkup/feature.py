from bot.features.checkup import telling
from bot.transport.feature import Feature

FEATURE = Feature(timers={telling.TIMER: telling.check_up})
