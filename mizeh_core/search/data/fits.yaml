# For each sort of value that a question can want (question/data/wanted.yaml), how well each sort in a text suits it.
# `digits` is a bare run of three or more, `digit` a bare single one, `measure` a number with a unit,
# `period` a whole week or month.
any: {amount: 1, code: 1, phone: 1, link: 1, email: 1, digits: 0.9, number: 0.8, digit: 0.8, measure: 1, percent: 1, duration: 0.8, day: 0.6, clock: 0.6, period: 0.1}
amount: {amount: 1, digits: 0.85, number: 0.85, digit: 0.4, measure: 0.7, percent: 0.7, duration: 0.55}
quantity: {number: 1, digit: 1, digits: 1, measure: 1, duration: 0.9, percent: 0.5, amount: 0.4}
duration: {duration: 1, number: 0.4, digit: 0.4, measure: 0.5, day: 0.5, clock: 0.1, period: 0.4}
code: {code: 1, digits: 0.95}
number: {code: 1, digits: 1, phone: 0.9, number: 0.7, digit: 0.7}
phone: {phone: 1}
link: {link: 1}
email: {email: 1}
address: {address: 1, number: 0.3, digit: 0.3}
date: {day: 1, clock: 0.8, period: 0.6}
birthday: {day: 1, clock: 0, period: 0.5}
deadline: {day: 1, clock: 0.7, period: 0.7, duration: 0.5}
time: {clock: 1, day: 0.3, period: 0}
