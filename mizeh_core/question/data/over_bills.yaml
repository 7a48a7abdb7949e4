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
# Beside one of these, "total" is the bottom line of one bill.
one_bill: |
  bill invoice receipt due last latest previous
  חשבון חשבונית קבלה לתשלום אחרון אחרונה קודם
