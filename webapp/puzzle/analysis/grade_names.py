"""The grades as pages name them. Options, JSON and the database use the keys."""

from webapp.language import say_in

GRADE_NAMES = {
    "obvious": say_in("a grade", "Obvious"),
    "gentle": say_in("a grade", "Gentle"),
    "tricky": say_in("a grade", "Tricky"),
    "fiendish": say_in("a grade", "Fiendish"),
}
