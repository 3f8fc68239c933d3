"""Which language a game is in, and what to play while that is in doubt. Nothing here reads the screen."""

from bot.languages._evidence import Evidence
from bot.languages._names import language_name, user_locale
from bot.languages._odds import SETTLED, odds
from bot.languages._probes import probe, safest_opener
from bot.languages._resorts import last_resorts

__all__ = [
    "SETTLED",
    "Evidence",
    "language_name",
    "last_resorts",
    "odds",
    "probe",
    "safest_opener",
    "user_locale",
]
