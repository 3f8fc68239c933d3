"""Remakes fixtures/: small labelled screenshots of the practice game.

python scripts/make_fixtures.py
"""

from pathlib import Path

from labelled_shots import Scene, shoot

_FOLDER = Path(__file__).parent.parent / "fixtures"
_FRESH = {"answer": "ulcer", "seed": 0}
_UNDER_WAY = _FRESH | {"played": ["crane", "recur"]}
_WIDE = (1180, 760)

_SCENES = (
    Scene("empty", _FRESH),
    Scene("typed-only", _FRESH | {"typed": "sl", "caret": True}),
    Scene("all-absent", _FRESH | {"played": ["moist"], "typed": "crane"}),
    Scene("light", _UNDER_WAY | {"typed": "ul"}),
    Scene("dark", _UNDER_WAY | {"theme": "dark"}),
    Scene("light-contrast", _UNDER_WAY | {"contrast": True}, scale=1.25),
    Scene("dark-contrast", _UNDER_WAY | {"theme": "dark", "contrast": True}, size=(390, 700), scale=2),
    Scene("zoomed-out", _UNDER_WAY | {"zoom": 0.5}, size=(400, 400)),
    Scene("won", _UNDER_WAY | {"over": "won"}),
    Scene(
        "lost", _FRESH | {"played": ["moist", "handy", "crane", "lover", "cruel", "lucre"], "theme": "dark"}
    ),
    Scene("growing", _UNDER_WAY | {"grow": True, "keyboard": False}, size=(560, 400)),
    Scene("mid-flip", _UNDER_WAY, submit=("lucre",), reveal_share=0.45),
    Scene("toast", _FRESH | {"toast": "lasting"}, submit=("crane", "recur")),
    Scene("dialog", _UNDER_WAY | {"dialog_after": 0}),
    Scene("decoys", _UNDER_WAY | {"decoy": ["help", "calendar"]}, size=_WIDE),
    Scene("four-letters", {"answer": "quiz", "played": ["team", "ruin"]}),
    Scene("eleven-letters", {"answer": "photography", "played": ["information", "partnership"]}),
    Scene("two-boards", _UNDER_WAY | {"boards": 2, "answer": ["ulcer", "crane"], "typed": "u"}),
    Scene("four-boards", _UNDER_WAY | {"boards": 4, "answer": ["ulcer", "brand", "chair", "react"]}, _WIDE),
    Scene("polish", {"lang": "pl", "answer": "miedź", "played": ["słuch", "drżeć"], "typed": "mię"}),
    Scene("russian", {"lang": "ru", "answer": "книга", "played": ["слово", "океан"], "theme": "dark"}),
)

if __name__ == "__main__":
    for stale in (*_FOLDER.glob("*.png"), *_FOLDER.glob("*.json")):
        stale.unlink()
    shoot(_SCENES, _FOLDER)
