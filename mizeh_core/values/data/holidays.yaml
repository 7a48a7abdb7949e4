# Holidays as people name them. Model-written. Their dates come from the `holidays` library.
#   country, listed_as  where the library has the day that it is counted from
#   offset              days from that one; leap_offset takes its place in a Hebrew leap year
#   days                its length, if more than one
#   has                 eve: it opens on the day before; day_abroad: it is a day longer outside Israel
#   instead             the holiday that the name means in another region

passover:
  names: |
    passover pesach pesah
    פסח הפסח
  country: IL
  listed_as: Pesach
  days: 7
  has: [eve, day_abroad]

seder:
  names: |
    seder_night the_seder passover_eve passover_seder
    ליל_הסדר
  country: IL
  listed_as: Pesach
  offset: -1

rosh_hashanah:
  names: |
    rosh_hashanah rosh_hashana
    ראש_השנה
  country: IL
  listed_as: Rosh Hashanah
  days: 2
  has: [eve]

yom_kippur:
  names: |
    yom_kippur
    יום_כיפור יום_הכיפורים כיפור יום_כפור
  country: IL
  listed_as: Yom Kippur
  has: [eve]

sukkot:
  names: |
    sukkot succot sukkos succoth
    סוכות הסוכות
  country: IL
  listed_as: Sukkot
  days: 8
  has: [eve, day_abroad]

simchat_torah:
  names: |
    simchat_torah shemini_atzeret
    שמחת_תורה שמיני_עצרת
  country: IL
  listed_as: Simchat Torah / Shemini Atzeret
  has: [eve, day_abroad]

high_holidays:
  names: |
    the_high_holidays the_high_holy_days
    החגים חגי_תשרי
  country: IL
  listed_as: Rosh Hashanah
  days: 22
  has: [eve, day_abroad]

hanukkah:
  names: |
    hanukkah hanukah hannukah chanukah chanukkah hanuka
    חנוכה החנוכה
  country: IL
  listed_as: Hanukkah
  days: 8
  has: [eve]

tu_bishvat:
  names: |
    tu_bishvat tu_b'shvat tu_bishevat tu_b'shevat
    ט"ו_בשבט טו_בשבט
  country: IL
  listed_as: Purim
  offset: -29
  leap_offset: -59

purim:
  names: |
    purim
    פורים הפורים
  country: IL
  listed_as: Purim
  has: [eve]

yom_hazikaron:
  names: |
    yom_hazikaron
    יום_הזיכרון יום_הזכרון
  country: IL
  listed_as: Remembrance Day
  has: [eve]

yom_haatzmaut:
  names: |
    yom_haatzmaut yom_ha'atzmaut
    יום_העצמאות יום_עצמאות
  country: IL
  listed_as: Independence Day
  has: [eve]

lag_baomer:
  names: |
    lag_baomer lag_b'omer lag_ba'omer
    ל"ג_בעומר לג_בעומר
  country: IL
  listed_as: Lag BaOmer
  has: [eve]

jerusalem_day:
  names: |
    jerusalem_day
    יום_ירושלים
  country: IL
  listed_as: Jerusalem Day

shavuot:
  names: |
    shavuot shavuos
    שבועות חג_השבועות
  country: IL
  listed_as: Shavuot
  has: [eve, day_abroad]

tisha_bav:
  names: |
    tisha_b'av tisha_bav
    תשעה_באב ט'_באב ט_באב
  country: IL
  listed_as: Tisha B'Av
  has: [eve]

tu_bav:
  names: |
    tu_b'av tu_bav
    ט"ו_באב טו_באב
  country: IL
  listed_as: Rosh Hashanah
  offset: -45

new_year:
  names: |
    new_year's_day new_years_day new_year's new_years
  country: US
  listed_as: New Year's Day

new_years_eve:
  names: |
    new_year's_eve new_years_eve nye
    סילבסטר
  country: US
  listed_as: New Year's Eve

valentines:
  names: |
    valentine's_day valentines_day valentine's valentines
    ולנטיין
  country: US
  listed_as: Valentine's Day

good_friday:
  names: |
    good_friday
  country: US
  listed_as: Good Friday

easter:
  names: |
    easter easter_sunday
    פסחא הפסחא
  country: US
  listed_as: Easter Sunday

mothers_day:
  names: |
    mother's_day mothers_day
  country: US
  listed_as: Mother's Day
  instead: {GB: mothering_sunday, IE: mothering_sunday}

mothering_sunday:
  names: |
    mothering_sunday
  country: US
  listed_as: Easter Sunday
  offset: -21

memorial_day:
  names: |
    memorial_day
  country: US
  listed_as: Memorial Day
  instead: {IL: yom_hazikaron}

fathers_day:
  names: |
    father's_day fathers_day
  country: US
  listed_as: Father's Day

independence_day:
  names: |
    independence_day
  country: US
  listed_as: Independence Day
  instead: {IL: yom_haatzmaut}

labor_day:
  names: |
    labor_day labour_day
  country: US
  listed_as: Labor Day

halloween:
  names: |
    halloween
    האלווין ליל_כל_הקדושים
  country: US
  listed_as: Halloween

thanksgiving:
  names: |
    thanksgiving thanksgiving_day
    חג_ההודיה
  country: US
  listed_as: Thanksgiving Day
  instead: {CA: canadian_thanksgiving}

canadian_thanksgiving:
  names: |
    canadian_thanksgiving
  country: CA
  listed_as: Thanksgiving Day

black_friday:
  names: |
    black_friday
    בלאק_פריידיי
  country: US
  listed_as: Thanksgiving Day
  offset: 1

christmas_eve:
  names: |
    christmas_eve xmas_eve
  country: US
  listed_as: Christmas Eve

christmas:
  names: |
    christmas christmas_day xmas
    חג_המולד כריסמס קריסמס
  country: US
  listed_as: Christmas Day

boxing_day:
  names: |
    boxing_day
  country: US
  listed_as: Christmas Day
  offset: 1
