"""The heroes' figures. They come from fan-kept lists and were not checked against the cards."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Figures = list[tuple[str, int, int, bool]]  # name, how many, health of each, summoned

FIRST = ["medusa", "arthur", "alice", "sinbad"]  # Battle of Legends, Volume One

# As objects this table would take some 20 kB of heap, and as a str a board would count its way to
# each index. A line holds the side, its heroes, its sidekicks and its resource (start/most), in the
# order of the English names.
# 3x7: three with 7 health each.  *: summoned, so none at the start.  |: players choose one.
_ROSTER = b"""
achilles 18 patroclus:6
alice 13 jabberwock:8 size:1/1
leshen 13 wolf:2x1
angel 16 faith:8
annie 14 charlie:8
beowulf 17 wiglaf:9 rage:1/3
bigfoot 16 jackalope:6
panther 14 shuri:6
widow 13 hill:6
blackbeard 13 sea-dog:2x1 doubloons:2/3
mary 16 -
lee 14 -
buffy 14 giles:6|xander:6
bullseye 14 -
chupacabra 14 -
ciri 15 ihuarraquax:7
cloak-dagger cloak:8,dagger:8 -
daredevil 17 -
deadpool 10 -
strange 14 wong:6
donatello 14 metalhead:7
sattler 13 malcolm:7
trent 13 daisy:6
dracula 13 sister:3x1
elektra 7 hand:4x1
eredin 14 rider:4x1
genie 16 -
washington 14 spy:3x1
geralt 16 dandelion:5
ghost-rider 17 - hellfire:5/5
golden-bat 18 -
hamlet 15 rosencrantz:6
houdini 14 bess:5
invisible 15 -
jekyll 16 -
henry 17 -
arthur 18 merlin:7
krang 16 -
leonardo 16 splinter:9
little-red 14 huntsman:9
loki 16 -
cage 13 misty:6
medusa 16 harpy:3x1
michelangelo 14 april:6
moon-knight 16 -
marvel 14 -
ali 16 -
tesla 14 - coils:1/2
oda 13 guard:2x6
pandora 14 kakodaemon:2x1*
philippa 12 dijkstra:6
raphael 17 casey:8
raptors raptor:3x7 -
muldoon 14 worker:3x1
robin 13 outlaw:4x1
rosie 15 wendy:7
she-hulk 20 -
holmes 16 watson:8
shredder 15 bebop:7
sinbad 15 porter:6 voyages:0/7
spider-man 15 -
spike 15 drusilla:7
squirrel-girl 13 squirrel:8x1*
wukong 17 clone:3x1*
t-rex 27 -
titania 12 oberon:6
tomoe 14 -
sisters sister:3x6 -
shakespeare 13 actor:3x1
willow 14 tara:6
soldier 15 -
earp 15 doc:8
yennefer-triss yennefer:14|triss:14 triss:6|yennefer:6
yennenga 15 archer:2x2
"""


def _names() -> "list[str]":
    found, at = [], 1
    while at < len(_ROSTER):  # splitting it into lines would take 7 kB of a board's heap
        found.append(_ROSTER[at : _ROSTER.index(b" ", at)].decode())
        at = _ROSTER.index(b"\n", at) + 1
    return found


NAMES = _names()  # once, since a setup is run again for each answer


def entry(name: str) -> "tuple[list[Figures], list[Figures], tuple[str, int, int] | None]":
    """The choices of heroes, the choices of sidekicks, and the resource."""
    start = _ROSTER.index(b"\n" + name.encode() + b" ") + 1
    columns = _ROSTER[start : _ROSTER.index(b"\n", start)].decode().split()
    heroes, sidekicks = (
        [_figures(choice, name) for choice in column.split("|")] for column in columns[1:3]
    )
    if len(columns) == 3:
        return heroes, sidekicks, None
    resource, value, most = columns[3].replace("/", ":").split(":")
    return heroes, sidekicks, (resource, int(value), int(most))


def _figures(text: str, side: str) -> "Figures":
    figures = []
    for part in text.split(",") if text != "-" else ():
        name, numbers = part.split(":") if ":" in part else (side, part)
        count, health = ("1x" + numbers.rstrip("*")).split("x")[-2:]
        figures.append((name, int(count), int(health), numbers.endswith("*")))
    return figures
