"""Every screen and state of the window, each reached by playing. Screenshots and the layout tests share them."""

from collections.abc import Callable

from tools.tours import (
    baccarat,
    blackjack,
    cashier,
    challenge,
    coach,
    controls,
    craps,
    ground_floor,
    holdem,
    household,
    salon,
    school,
    slots,
    video_poker,
    wheels,
)
from tools.tours.tour import Size, Tour

TOURS: tuple[Callable[[Size], Tour], ...] = (
    ground_floor.ground_floor,
    ground_floor.lobby_and_street,
    household.household,
    wheels.french_roulette,
    wheels.wheel_tools,
    wheels.american_roulette,
    blackjack.blackjack,
    video_poker.video_poker,
    craps.craps,
    coach.coaching,
    slots.slots,
    baccarat.baccarat,
    holdem.holdem,
    cashier.cashier,
    salon.showrooms,
    school.school,
    salon.plugins,
    challenge.challenge_landing,
    challenge.challenge_tables,
    challenge.challenge_salon,
    controls.keys_and_pad,
)
