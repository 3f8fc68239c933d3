"""Which language a game is in, and what to play while that is in doubt. Nothing here reads the screen."""

from bot.interpret.languages._evidence import Evidence
from bot.interpret.languages._kinds import likeliest_kind
from bot.interpret.languages._names import language_name, user_locale
from bot.interpret.languages._odds import SETTLED, odds
from bot.interpret.languages._probes import probe, safest_opener
from bot.interpret.languages._resorts import free_resort, last_resorts

__all__ = [
    "SETTLED",
    "Evidence",
    "free_resort",
    "language_name",
    "last_resorts",
    "likeliest_kind",
    "odds",
    "probe",
    "safest_opener",
    "user_locale",
]
