"""Every favour. Their figures are set by what the bots measure: see docs/challenge.md before changing one."""

from game.modes.challenge import sights
from game.modes.challenge.favour import Example, Favour, Rescue, Tell
from game.modes.challenge.venues import family

BLACKJACK, POKER, WHEELS, ERNEST = map(family, ("blackjack", "poker", "wheels", "ernest"))
DICE, BACCARAT, REELS = map(family, ("dice", "baccarat", "reels"))
LATE, NOT_LAST = range(3, 6), range(5)
_MORE_REDS = ("3", "9", "12", "18", "21", "27", "30", "36")

# fmt: off
_ALL = (
    Favour("natural-talent", "Natural Talent", "A blackjack pays 12 to 1.", BLACKJACK, bends=("natural:12",)),
    Favour("fives-are-gone", "Palace Coup", "Every 3 and 4 becomes a king, and every 5 and 6 an ace.",
           BLACKJACK, bends=("swap:3K,4K,5A,6A",), fires=sights.holds_an_ace),
    Favour("tie-breaker", "Tie Breaker", "A tie with the dealer wins, and pays 3 to 1.", BLACKJACK, bends=("tie:3",)),
    Favour("butterfingers", "Butterfingers", "When the dealer busts, you are paid 2 to 1.", BLACKJACK,
           bends=("dealer_bust:2",)),
    Favour("coming-of-age", "Coming of Age", "Draw to 21, and the hand wins five times as much.", BLACKJACK,
           bends=("twenty_one:5",)),
    Favour("marked-deck", "Marked Deck", "You know when a good hand is coming, and every maximum is doubled.",
           BLACKJACK, rarity=2, tell=Tell(sights.first_cards), maximum=2),

    Favour("any-pair", "Any Old Pair", "Even a low pair gives your stake back.", POKER, bends=("any-pair",)),
    Favour("three-cheers", "Three Cheers", "Three of a kind pays triple, and no better hand pays less.", POKER,
           bends=("times:TRIPS,3",)),
    Favour("plumber", "The Plumber", "Straights and flushes pay fourfold, and no better hand pays less.", POKER,
           bends=("times:STRAIGHT,FLUSH,4",)),
    Favour("wild-deuces", "Wild Deuces", "Every 2 is wild, on a generous Deuces Wild table.", POKER,
           catch="Pairs pay nothing.", rarity=2, bends=("wild",)),
    Favour("warm-machine", "Warm Machine", "You know how many pairs are coming, and every maximum is doubled.",
           POKER, rarity=2, tell=Tell(sights.pairs_to_come), maximum=2),

    Favour("seventeen-again", "Seventeen Again", "The wheel has two more 17s.", WHEELS, bends=("add:17,17",),
           fires=sights.ball_in("17"), backs=("17",)),
    Favour("lucky-sevens", "Lucky Sevens", "A chip on 7, 17 or 27 pays 77 to 1.", WHEELS,
           bends=("straight:7,17,27,77",), backs=("7", "17", "27")),
    Favour("zero-pays", "Zero Pays You", "On a zero, every chip that would lose wins 7 to 1.", WHEELS,
           bends=("zero:7",)),
    Favour("green-fingers", "Green Fingers", "The wheel has two more zeros.", WHEELS, bends=("add:0,0",),
           fires=sights.ball_in("0"), backs=("0",)),
    Favour("red-carpet", "Red Carpet", "The eight reds of the third column each get a second pocket.", WHEELS,
           rarity=2, bends=(f"add:{','.join(_MORE_REDS)}",), fires=sights.ball_in(*_MORE_REDS), backs=_MORE_REDS),

    Favour("hot-shooter", "Hot Shooter", "The pass line pays 7 to 4.", DICE, bends=("line:7/4",)),
    Favour("nine-lives", "Nine Lives", "Your point survives its first seven.", DICE, rarity=2,
           bends=("reprieves:1",), fires=sights.outlived_a_seven,
           rescue=Rescue(sights.just_rolled_a_seven, "Your point survives that seven.")),
    Favour("field-day", "Field Day", "The field also wins on an 8.", DICE, bends=("field:8",)),
    Favour("loaded-dice", "Loaded Dice", "Each die has seven sides, and two of them are sixes.", DICE,
           bends=("load:6",), fires=sights.shows_a_six),

    Favour("bankers-bonus", "Banker's Bonus", "Banker pays 7 to 4, with no commission.", BACCARAT,
           bends=("pay:banker,7/4",)),
    Favour("black-tie", "Black Tie", "A tie pays 21 to 1.", BACCARAT, bends=("pay:tie,21",), backs=("tie",)),
    Favour("matchmaker", "The Matchmaker", "The shoe holds only aces to sevens, so pairs come often.", BACCARAT,
           bends=("without:89TJQK",), fires=sights.shows_a_pair, backs=("player-pair",)),
    Favour("glass-shoe", "Glass Shoe", "On every second hand, you know how Player will start.",
           BACCARAT, rarity=2, tell=Tell(sights.players_start, every=2)),

    Favour("wild-sevens", "Wild Sevens", "A seven stands for any symbol, and one cherry pays four times the stake.",
           REELS, rarity=2, bends=("wild:seven", "pay:one cherry,4")),
    Favour("fruit-salad", "Fruit Salad", "Any three fruits pay six times the stake.", REELS,
           bends=("pay:any three fruits,6",)),
    Favour("cherry-orchard", "Cherry Orchard", "Every fan on the reels becomes a cherry.", REELS,
           bends=("swap:fan,cherry",), fires=sights.stopped_on_a_fan),

    Favour("deep-pockets", "Deep Pockets", "At Ernest's wheel, your number pays 12 to 1.", ERNEST, bends=("pays:12",),
           offered=LATE),
    Favour("good-neighbours", "Good Neighbours", "At Ernest's wheel, two pockets on each side are neighbours.", ERNEST,
           bends=("reach:2",), offered=LATE),
    Favour("ernests-tell", "Ernest's Tell", "On every third spin, his eyebrow gives away half the wheel.", ERNEST,
           rarity=2, tell=Tell(sights.half_of_the_wheel, every=3), offered=LATE),

    Favour("silver-tongue", "Silver Tongue", "Every win is multiplied by 1.3.", times=lambda now: 1.3),
    Favour("hot-streak", "Hot Streak", "Each win in a row adds half to the next, up to triple.",
           rarity=2, times=lambda now: 1 + 0.5 * min(max(now.streak, 0), 4),
           example=Example("After two wins", lambda now: now._replace(streak=2))),
    Favour("third-time-lucky", "Third Time Lucky", "In every third round, a win is multiplied by 1.8.",
           times=lambda now: 1 if now.round % 3 else 1.8,
           example=Example("In every third round", lambda now: now._replace(round=3))),
    Favour("opening-night", "Opening Night", "In a room's first two rounds, a win is multiplied by 2.5.",
           times=lambda now: 2.5 if now.round <= 2 else 1,
           example=Example("In those rounds", lambda now: now._replace(round=1))),
    Favour("grand-finale", "Grand Finale", "In a room's last round, a win is multiplied by 5.",
           rarity=2, times=lambda now: 5 if now.round == now.rounds else 1,
           example=Example("In that round", lambda now: now._replace(round=now.rounds))),
    Favour("comeback", "The Comeback", "After two losses in a row, a win is doubled.",
           times=lambda now: 2 if now.streak <= -2 else 1,
           example=Example("After two losses", lambda now: now._replace(streak=-2))),
    Favour("snowball", "Snowball", "Wins grow by 2% for every round that you have won in this run.",
           times=lambda now: 1 + 0.02 * now.wins,
           example=Example("Ten wins from now", lambda now: now._replace(wins=now.wins + 10))),
    Favour("second-chance", "Second Chance", "Your first two losses in each room are handed back.",
           rarity=2, refund=lambda now: float(now.lost_here < 2),
           example=Example("Until your second loss", lambda now: now._replace(lost_here=0))),
    Favour("soft-landing", "Soft Landing", "A quarter of every loss comes back.", refund=lambda now: 0.25),
    Favour("devils-bargain", "Devil's Bargain", "Every win is multiplied by 1.7.", catch="Tolls rise by half.",
           rarity=3, times=lambda now: 1.7, tolls=1.5),

    Favour("overtime", "Overtime", "Every room has eight more rounds.", rounds=8),
    Favour("nest-egg", "Nest Egg", "What is left after each toll earns 40% interest.", interest=0.4, offered=NOT_LAST),
    Favour("early-bird", "Early Bird", "The bonus for paying early is four times as large.", early_bonus=4,
           offered=NOT_LAST),
    Favour("friend-at-the-door", "Friend at the Door", "Tolls fall by 40%.", tolls=0.6),
    Favour("high-roller", "High Roller", "Every table's maximum is tripled.", maximum=3, offered=range(1, 6)),
)
# fmt: on
FAVOURS = {favour.id: favour for favour in _ALL}
