"""Every rule, by what it judges. A piece's reasons are given in this order."""

from wearwhy.stylist import step_rules, underneath
from wearwhy.stylist.findings import Rule
from wearwhy.stylist.limits import availability, blunders, combinations
from wearwhy.stylist.terms import fitted, for_the_day, history, personal, together, whole_look, wishes

PIECE_LIMITS = (*availability.RULES, *blunders.RULES)
PIECE_TERMS = (
    *(wishes.mentioned, wishes.steered, wishes.held, wishes.another, wishes.leaning),
    *for_the_day.RULES,
    *(history.fresh, history.rotation, history.passed_over),
    *(personal.preferences, personal.palette, personal.learned),
)
OF_THE_DAY = frozenset((*for_the_day.RULES, *fitted.FOR_PIECES))
PAIR_LIMITS = (*combinations.ON_ANY_DAY, *combinations.ON_THE_DAY)
PAIRS_ON_ANY_DAY = (*combinations.ON_ANY_DAY, *together.ON_ANY_DAY, fitted.together)
PAIRS_ON_THE_DAY = (
    *combinations.ON_THE_DAY,
    *together.ON_THE_DAY,
    *(underneath.answered, history.worn_together, personal.learned_pairs, wishes.offered_together),
)
LOOK_TERMS = (*whole_look.RULES, history.same_look)

RULES: dict[str, Rule] = {
    rule.id: rule
    for rule in (
        history.among_the_good,
        *(one for one in vars(step_rules).values() if isinstance(one, Rule)),
        *(*PIECE_LIMITS, *PIECE_TERMS, *fitted.FOR_PIECES, *PAIRS_ON_ANY_DAY, *PAIRS_ON_THE_DAY, *LOOK_TERMS),
    )
}
