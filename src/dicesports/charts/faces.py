"""The pupils who speak in the questions. Each has a face of their own."""

from zlib import crc32

from .pictures import Illustration

FRINGE = "M12 30C9 0 61 0 58 30 48 27 40 20 37 15 32 23 22 28 12 30z"
CROPPED = "M13 25C16 2 54 2 57 25 47 16 23 16 13 25z"
PARTED = "M12 32C8 0 62 0 58 32 54 20 44 16 35 14 26 16 16 20 12 32z"
CURLS = (
    "M11 30a7 7 0 0 1 0-13 8 8 0 0 1 10-9 9 9 0 0 1 14-3 9 9 0 0 1 14 3 8 8 0 0 1 10 9 7 7 0 0 1 0 13C52 15"
    " 18 15 11 30z"
)
SPIKES = "M13 26 11 10l8 4 3-10 7 7 6-9 6 9 7-7 3 10 8-4-2 16C46 17 24 17 13 26z"
LONG, BOB = "M10 30C6-2 64-2 60 30l3 36H7z", "M9 30C6-2 64-2 61 30v22H9z"
BUNCHES = "M2 14a9 9 0 1 0 18 0 9 9 0 0 0-18 0M48 14a8 9 0 1 0 16 0 8 9 0 0 0-16 0"
SCARF = "M7 32C5-3 65-3 63 32 63 56 54 66 35 68 16 66 7 56 7 32z"
GLASSES = '<path d="M22 34a6 6 0 1 0 12 0 6 6 0 0 0-12 0M39 34a6 6 0 1 0 12 0 6 6 0 0 0-12 0M34 34h5"/>'
SKINS, SHIRTS = ("#f8d9bd", "#c68a5b", "#e6b588", "#9a6340"), ("#ffe066", "#74c0fc", "#8ce99a", "#ffa8a8")
# The hair behind the head and over it, whether it is dark, and whether there are glasses.
LOOKS = {
    "Sam": ("", FRINGE, False, False),
    "Asha": (LONG, PARTED, True, False),
    "Kai": ("", SPIKES, True, False),
    "Nia": (BUNCHES, CROPPED, True, False),
    "Ivy": (BOB, FRINGE, False, True),
    "Omar": ("", CROPPED, True, True),
    "Noor": (SCARF, CROPPED, False, False),
    "Ben": ("", CURLS, True, False),
    "Lily": (LONG, FRINGE, False, False),
    "Mia": (BOB, PARTED, True, True),
    "Leo": ("", CURLS, False, True),
    "Zoe": (BUNCHES, FRINGE, False, True),
}


def face(name: str, in_colour: bool = False) -> Illustration:
    """Someone's face, which is the same in every lesson. For the photocopier it is black and white."""
    place = list(LOOKS).index(name) if name in LOOKS else crc32(name.encode()) % len(LOOKS)
    behind, over, is_dark, has_glasses = list(LOOKS.values())[place]
    skin, shirt = (SKINS[place % 4], SHIRTS[place // 3]) if in_colour else ("#fff", "#bbb")
    light = ("#7950f2" if behind == SCARF else "#b8742c") if in_colour else "#999"
    hair = "#000" if is_dark else light
    return Illustration(
        f"{name} is speaking.",
        f'<path d="M12 79c0-24 46-24 46 0z" fill="{shirt}"/><path d="{behind or "M0 0"}" fill="{hair}"/>'
        f'<circle cx="35" cy="32" r="23" fill="{skin}"/><path d="{over}" fill="{hair}"/>'
        '<path d="M28 34h.01M45 34h.01" stroke-width="5"/><path d="M29 44h15c-2 7-13 7-15 0z" fill="#fff"/>'
        + (GLASSES if has_glasses else ""),
        66,
    )
