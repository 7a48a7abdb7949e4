# A search would answer a question on the sum of some bills with the last of them, and look sure of it. So a wording
# that the phrasings miss is still known by one of these. The first kind that fits counts. "_" joins a phrase.
# Model-written.
decisive:
  average: |
    average avg avarage
    ממוצע ממוצעת
  highest: |
    highest most_expensive priciest costliest biggest_bill largest_bill
    הכי_גבוה הכי_גבוהה הכי_יקר הכי_יקרה הגבוה_ביותר הגבוהה_ביותר היקר_ביותר היקרה_ביותר
  lowest: |
    lowest cheapest least_expensive smallest_bill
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
  כמה_העברתי כמה_העברנו כמה_כסף_העברתי כמה_נתתי כמה_שילמתי
# Beside one of these, "how many times" asks for an instruction and not for a count.
how_often_to: |
  a_day a_week a_month a_year per daily should must need can do does
  ביום בשבוע בחודש בשנה צריך צריכה מותר אפשר לקחת לתת
# Beside one of these, "total" is the bottom line of one bill.
one_bill: |
  bill invoice receipt due last latest previous
  חשבון חשבונית קבלה לתשלום אחרון אחרונה קודם
