# A search would answer a question on the sum of some bills with the last of them, and look sure of it. So a wording
# that the phrasings miss is still known by one of these. The first kind that fits counts. "_" joins a phrase.
# Model-written.
decisive:
  average: |
    average avg avarage
    ממוצע ממוצעת
  highest: |
    highest most_expensive priciest costliest biggest_bill largest_bill biggest_payslip biggest_payment
    largest_payment biggest_transfer largest_transfer
    התשלום_הכי_גדול ההעברה_הכי_גדולה
    הכי_גבוה הכי_גבוהה הכי_יקר הכי_יקרה הגבוה_ביותר הגבוהה_ביותר היקר_ביותר היקרה_ביותר
  lowest: |
    lowest cheapest least_expensive smallest_bill smallest_payment
    התשלום_הכי_קטן
    הכי_נמוך הכי_נמוכה הכי_זול הכי_זולה הנמוך_ביותר הנמוכה_ביותר הזול_ביותר הזולה_ביותר
  change: |
    vs versus compared_to compared_with gone_up went_up go_up gone_down went_down more_expensive higher_than lower_than
    לעומת בהשוואה התייקר התייקרה התייקרו התייקרות הוזל הוזלה הפרש יותר_גבוה יותר_נמוך גבוה_יותר נמוך_יותר
  total: |
    total totals altogether all_together combined add_up added_up sum_of
    סה"כ סהכ סך_הכל סך_הכול סך_כל במצטבר
  bill_count: |
    how_many_times
    כמה_פעמים
# Over a long period, these ask for a sum.
paid_out: |
  much_did_i_transfer much_did_i_send much_have_i_transferred much_have_i_sent much_have_i_paid much_did_i_give
  many_hours_did_i_work many_hours_have_i_worked many_kwh many_cubic much_vat much_did_i_earn much_did_i_receive
  כמה_העברתי כמה_העברנו כמה_כסף_העברתי כמה_נתתי כמה_שילמתי
  much_did_pay_me much_has_paid_me much_did_send_me much_did_transfer_me
  כמה_שילם_לי כמה_שילמה_לי כמה_שילמו_לי כמה_העביר_לי כמה_העבירה_לי כמה_העבירו_לי
  כמה_שעות_עבדתי כמה_קוט"ש כמה_קוטש כמה_קוב כמה_מע"מ כמה_מעמ
# These tell of money that went in parts, so they ask for a sum with or without a period.
in_parts: |
  much_did_i_pay_back much_have_i_paid_back much_did_i_repay much_have_i_repaid much_did_pay_me_back
  much_has_paid_me_back much_has_paid_back much_did_pay_back much_money_went_on much_went_on
  כמה_החזרתי כמה_כבר_החזרתי כמה_החזרנו כמה_החזיר_לי כמה_החזירה_לי כמה_כבר_החזיר כמה_כבר_החזירה כמה_כסף_הלך כמה_הלך_על
# Beside one of these, "how many times" asks for an instruction and not for a count.
how_often_to: |
  a_day a_week a_month a_year per daily should must need can do does
  ביום בשבוע בחודש בשנה צריך צריכה מותר אפשר לקחת לתת
# Beside one of these, "total" is the bottom line of one bill.
one_bill: |
  bill invoice receipt due last latest previous
  חשבון חשבונית קבלה לתשלום אחרון אחרונה קודם
# One of each asks for a count of payments, unless one of `no_count` is there.
how_many: |
  how_many
  כמה_פעמים על_כמה כמה_תשלומים כמה_העברות כמה_שיעורים כמה_טיפולים כמה_פגישות כמה_אימונים
paid: |
  paid pay payments transfers money
  שילמתי שילמנו העברתי העברות כסף
no_count: |
  in_how_many shekels nis dollars euros hours days kwh cubic people parents left remaining need should to_pay messages mention mentioned write wrote
  בכמה שקלים שעות ימים נשארו נותרו הודעות כתב כתבה כתבתי
# A month after one of these is what the bill is for.
for_month: |
  for covering covers
  עבור
# The month is that of the bill's own date.
arrived: |
  arrived arrive came come got get received receive issued dated
  הגיע הגיעה הגיעו קיבלתי קיבלנו הופק הונפק
# These ask for a sum, and not for a count.
how_many_units: |
  many_hours many_kwh many_cubic many_kilowatts many_shekels how_much
  כמה_שעות כמה_קוב כמה_קוט"ש כמה_קוטש כמה_שקלים כמה_קיבלתי כמה_קיבלנו כמה_שילמתי כמה_כסף
