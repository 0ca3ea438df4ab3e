"""The people of the game: their colours, and the letters that pixel art uses to name them."""

from dataclasses import dataclass

from figures import inks
from figures.clay import Legend
from figures.inks import Ramp


@dataclass(frozen=True)
class Look:
    """A person's colours, and the walking doll's parts from the bottom layer up."""

    parts: str
    hair: Ramp
    cloth: Ramp
    accent: Ramp
    trousers: Ramp = inks.DUST
    skin: Ramp = inks.SKIN
    iris: Ramp = inks.BLUE
    metal: Ramp = inks.STEEL
    short: bool = False

    @property
    def legend(self) -> Legend:
        """Four letters a material, from deep shadow to light."""
        materials = {
            "utsS": self.skin,
            "fghH": self.hair,
            "dbcC": self.cloth,
            "xzaA": self.accent,
            "rqpP": self.trousers,
            "jklL": inks.LEATHER,
            "onmM": self.metal,
            "12yY": inks.GOLD,
            "34vw": inks.LINEN,
            "567R": inks.RED,
        }
        shaded = {
            letter: (ramp, tone)
            for letters, ramp in materials.items()
            for tone, letter in enumerate(letters, start=1)
        }
        return shaded | {
            "e": (inks.INK, 1),
            "i": (self.iris, 2),
            "I": (self.iris, 4),
            "*": (self.hair, 5),
        }


HEROES = {
    "hero": Look("tunic face spiky scarf", inks.GINGER, inks.BLUE, inks.RED),
    "mage": Look("robe face long wizard_hat", inks.PINK, inks.PURPLE, inks.GOLD, iris=inks.PURPLE),
    "cleric": Look("robe face long mitre", inks.GOLD, inks.LINEN, inks.TEAL, iris=inks.TEAL),
    "rogue": Look(
        "tunic face hood scarf",
        inks.STEEL,
        inks.GREEN,
        inks.GOLD,
        inks.LEATHER,
        inks.SKIN,
        inks.GREEN,
    ),
}

TOWNSFOLK = {
    "elder": Look("robe face fringe beard", inks.LINEN, inks.DEEP, inks.GOLD, iris=inks.ROCK),
    "shopkeeper": Look(
        "tunic face crop turban moustache",
        inks.COAL,
        inks.GOLD,
        inks.PURPLE,
        inks.LINEN,
        inks.TAN,
        inks.WOOD,
    ),
    "innkeeper": Look("robe apron face bun", inks.WOOD, inks.RED, inks.LINEN, iris=inks.GREEN),
    "guard": Look("tunic plate face helmet", inks.WOOD, inks.NAVY, inks.RED, inks.COAL),
    "child": Look("tunic face pigtails", inks.GOLD, inks.PINK, inks.RED, inks.BLUE, short=True),
    "smith": Look(
        "tunic apron face fringe beard",
        inks.COAL,
        inks.RED,
        inks.WOOD,
        inks.COAL,
        inks.SKIN,
        inks.WOOD,
    ),
    "rival": Look(
        "tunic face ponytail scarf", inks.STEEL, inks.PURPLE, inks.GOLD, inks.COAL, iris=inks.RED
    ),
    "villager": Look("tunic face crop straw_hat", inks.LEATHER, inks.GREEN, inks.RED, inks.BLUE),
}

SKELETON = Look("ribs skull", inks.BONE, inks.WINE, inks.RED, inks.BONE, inks.BONE, inks.TEAL)
DARK_KNIGHT = Look(
    "tunic plate great_helm",
    inks.BONE,
    inks.WINE,
    inks.RED,
    inks.COAL,
    inks.COAL,
    inks.FIRE,
    inks.ROCK,
)
IMP = Look(
    "wings tunic face horns",
    inks.BONE,
    inks.RED,
    inks.PLUM,
    inks.RED,
    inks.RED,
    inks.FLASH,
    short=True,
)

MONSTERS = {"skeleton": SKELETON, "dark_knight": DARK_KNIGHT, "imp": IMP}
