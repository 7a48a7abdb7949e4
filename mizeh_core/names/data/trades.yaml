# Roles and trades, as people ask for them and as they label their contacts. Model-written.
# Each has a line of English and a line of Hebrew. "_" joins a phrase, and the Hebrew article makes no difference.
trades: |
  plumber plumbing
  אינסטלטור אינסטלטורית אינסטלציה שרברב שרברבות
  electrician
  חשמלאי חשמלאית
  handyman handy_man repairman
  הנדימן איש_תחזוקה אב_בית
  contractor builder renovator renovations
  קבלן קבלנית שיפוצניק שיפוצים
  painter decorator
  צבעי
  carpenter joiner carpentry
  נגר נגרית נגרייה
  locksmith
  מנעולן פורץ_מנעולים
  gardener landscaper gardening
  גנן גינון
  cleaner cleaning cleaning_lady housekeeper maid
  מנקה עוזרת עוזרת_בית ניקיון נקיון
  exterminator pest_control
  מדביר מדבירה הדברה
  mover movers moving_company removals
  מוביל מובילים הובלות הובלה
  technician tech_guy
  טכנאי טכנאית
  ac_guy ac_technician hvac aircon air_conditioning
  מזגנים טכנאי_מזגנים מיזוג
  roofer roofing
  גגן גגות איטום
  tiler flooring
  רצף ריצוף פרקטים
  glazier
  זגג
  welder metalworker
  מסגר רתך
  upholsterer
  רפד ריפוד
  installer
  מתקין
  pool_guy
  איש_הבריכה
  architect
  אדריכל אדריכלית ארכיטקט ארכיטקטית
  interior_designer
  מעצב_פנים מעצבת_פנים
  engineer
  מהנדס מהנדסת
  surveyor
  מודד
  appraiser assessor valuer
  שמאי שמאית
  inspector
  מפקח מפקחת
  landlord landlady
  בעל_הבית בעלת_הבית בעל_הדירה בעלת_הדירה בעלי_הדירה משכיר משכירה
  tenant renter lodger
  דייר דיירת שוכר שוכרת
  flatmate roommate roomie housemate
  שותף שותפה
  neighbor neighbour
  שכן שכנה
  brother_in_law sister_in_law
  גיס גיסה
  building_committee house_committee hoa vaad
  ועד ועד_בית
  property_manager building_manager superintendent management_company
  חברת_ניהול מנהל_הבניין
  doorman concierge security_guard
  שומר מאבטח
  realtor estate_agent real_estate_agent real_estate letting_agent
  מתווך מתווכת תיווך נדל"ן
  mechanic garage auto_shop
  מוסך מוסכניק מכונאי
  tire_shop tyre_shop tires tyres
  פנצ'רייה צמיגים
  body_shop
  פחח פחחות
  tow_truck towing
  גרר
  driver cabbie taxi
  נהג נהגת מונית הסעות
  driving_instructor driving_teacher
  מורה_לנהיגה מורה_נהיגה
  courier delivery_guy
  שליח שליחה
  postman mailman
  דוור
  accountant cpa
  רואה_חשבון רואת_חשבון רו"ח
  bookkeeper bookkeeping
  מנהל_חשבונות מנהלת_חשבונות הנהלת_חשבונות
  tax_advisor tax_adviser tax_guy
  יועץ_מס יועצת_מס
  lawyer attorney solicitor adv advocate
  עורך_דין עורכת_דין עו"ד עוה"ד
  notary
  נוטריון
  mediator
  מגשר מגשרת
  insurance_agent insurance_broker insurance_guy insurance
  סוכן_ביטוח סוכנת_ביטוח ביטוח
  banker bank
  בנקאי בנקאית בנק
  mortgage_advisor mortgage_adviser mortgage_broker mortgage
  יועץ_משכנתאות יועצת_משכנתאות משכנתאות משכנתא
  financial_advisor financial_adviser financial_planner
  יועץ_פיננסי יועצת_פיננסית יועץ_השקעות
  pension_agent pension
  סוכן_פנסיה פנסיה
  travel_agent
  סוכן_נסיעות סוכנת_נסיעות
  agent
  סוכן סוכנת
  consultant advisor adviser counselor counsellor
  יועץ יועצת
  doctor doc dr gp physician
  רופא רופאה דוקטור ד"ר רופא_משפחה רופאת_משפחה
  pediatrician paediatrician
  רופא_ילדים רופאת_ילדים
  dentist dental
  רופא_שיניים רופאת_שיניים שיניים
  hygienist
  שיננית
  orthodontist
  אורתודונט אורתודונטית
  eye_doctor ophthalmologist
  רופא_עיניים רופאת_עיניים עיניים
  optician optometrist
  אופטומטריסט אופטומטריסטית אופטיקה
  dermatologist
  רופא_עור רופאת_עור
  gynecologist gynaecologist obgyn
  גינקולוג גינקולוגית רופא_נשים רופאת_נשים
  cardiologist
  קרדיולוג קרדיולוגית
  orthopedist orthopaedist
  אורתופד אורטופד אורתופדית
  neurologist
  נוירולוג נוירולוגית
  oncologist
  אונקולוג אונקולוגית
  surgeon
  מנתח מנתחת כירורג
  nurse
  אחות
  midwife
  מיילדת
  doula
  דולה
  lactation_consultant
  יועצת_הנקה
  sleep_consultant
  יועצת_שינה
  pharmacist pharmacy chemist
  רוקח רוקחת בית_מרקחת
  physio physiotherapist physical_therapist physiotherapy
  פיזיו פיזיותרפיסט פיזיותרפיסטית פיזיותרפיה
  therapist psychologist shrink
  פסיכולוג פסיכולוגית מטפל מטפלת
  psychiatrist
  פסיכיאטר פסיכיאטרית
  speech_therapist
  קלינאית קלינאי קלינאית_תקשורת
  occupational_therapist
  מרפאה_בעיסוק ריפוי_בעיסוק
  dietitian dietician nutritionist
  דיאטן דיאטנית תזונאי תזונאית
  chiropractor
  כירופרקט כירופרקטית
  osteopath
  אוסטאופת אוסטאופתית
  acupuncturist acupuncture
  מדקר מדקרת דיקור
  masseur masseuse massage
  מעסה מסאז' עיסוי
  social_worker
  עובד_סוציאלי עובדת_סוציאלית עו"ס
  caregiver carer caretaker
  מטפל מטפלת סיעוד
  clinic
  מרפאה קליניקה
  vet veterinarian
  וטרינר וטרינרית
  dog_walker dogwalker walker
  דוגווקר דוגווקרית דוג_ווקר מוליך_כלבים
  dog_sitter dogsitter pet_sitter cat_sitter kennel
  דוגסיטר דוגיסיטר קטסיטר פנסיון
  dog_trainer
  מאלף מאלפת אילוף
  groomer
  ספר_כלבים ספרית_כלבים
  teacher homeroom_teacher
  מורה מחנך מחנכת
  kindergarten_teacher preschool_teacher nursery_teacher ganenet
  גננת
  teaching_assistant aide
  סייעת סייע
  principal headteacher headmaster headmistress
  מנהל_בית_הספר מנהלת_בית_הספר
  tutor private_teacher
  מורה_פרטי מורה_פרטית מתרגל מתרגלת
  lecturer professor prof
  מרצה פרופסור פרופ
  supervisor thesis_advisor
  מנחה
  student pupil
  סטודנט סטודנטית תלמיד תלמידה
  babysitter sitter
  בייביסיטר בייביסיטרית שמרטף שמרטפית
  nanny au_pair childminder
  מטפלת אומנת אופר
  daycare nursery
  מעון משפחתון פעוטון
  after_school aftercare
  צהרון
  coach trainer personal_trainer
  מאמן מאמנת
  instructor guide
  מדריך מדריכה
  yoga_teacher yoga
  מורה_ליוגה יוגה
  pilates_teacher pilates
  מדריכת_פילאטיס פילאטיס
  swim_coach swimming_teacher swimming
  מורה_לשחייה שחייה
  piano_teacher piano
  מורה_לפסנתר פסנתר
  guitar_teacher guitar
  מורה_לגיטרה גיטרה
  dance_teacher ballet
  מורה_לריקוד בלט מחול
  math_teacher maths_teacher
  מורה_למתמטיקה מורה_לחשבון
  english_teacher
  מורה_לאנגלית
  librarian
  ספרן ספרנית
  coordinator
  רכז רכזת
  secretary receptionist
  מזכיר מזכירה מזכירות
  manager boss team_lead team_leader
  מנהל מנהלת בוס בוסית ראש_צוות ר"צ
  ceo
  מנכ"ל מנכ"לית
  cto cfo vp
  סמנכ"ל סמנכ"לית
  hr human_resources
  משאבי_אנוש כוח_אדם
  recruiter headhunter
  מגייס מגייסת
  payroll
  חשב_שכר חשבת_שכר חשבת
  colleague coworker
  קולגה
  assistant
  עוזר_אישי עוזרת_אישית אסיסטנט אסיסטנטית
  intern
  מתמחה סטאז'ר
  mentor
  מנטור מנטורית
  client customer
  לקוח לקוחה
  supplier vendor
  ספק ספקית
  investor
  משקיע משקיעה
  business_partner cofounder
  שותף_עסקי שותפה_עסקית
  salesman saleswoman sales_rep
  איש_מכירות אשת_מכירות
  buyer
  קונה
  seller
  מוכר מוכרת
  developer programmer
  מתכנת מתכנתת
  it_guy computer_guy
  טכנאי_מחשבים מחשבים
  designer graphic_designer
  מעצב מעצבת גרפיקאי גרפיקאית
  editor
  עורך עורכת
  translator
  מתרגם מתרגמת
  journalist reporter
  עיתונאי עיתונאית
  printer print_shop
  דפוס
  photographer photography
  צלם צלמת צילום
  videographer
  צלם_וידאו צלמת_וידאו
  dj
  דיג'יי די_ג'יי תקליטן תקליטנית
  singer
  זמר זמרת
  musician
  נגן נגנית מוזיקאי
  drummer
  מתופף מתופפת
  conductor
  מנצח מנצחת
  producer event_planner wedding_planner
  מפיק מפיקה
  caterer catering
  קייטרינג
  chef
  שף שפית טבח טבחית
  baker bakery
  אופה מאפייה קונדיטור קונדיטורית
  bartender barman
  ברמן ברמנית
  florist flowers
  פרחים שוזר שוזרת
  venue
  אולם גן_אירועים
  magician
  קוסם קוסמת
  entertainer clown
  מפעיל מפעילה ליצן
  makeup_artist makeup
  מאפר מאפרת איפור
  hairdresser barber hair_stylist
  ספר ספרית מספרה מעצב_שיער מעצבת_שיער
  beautician cosmetician
  קוסמטיקאית
  manicurist nails
  מניקוריסטית פדיקוריסטית ציפורניים לק_ג'ל
  tailor seamstress dressmaker
  חייט תופר תופרת
  jeweler jeweller
  צורף צורפת תכשיטן
  dry_cleaner laundry
  מכבסה ניקוי_יבש
  butcher
  קצב אטליז
  greengrocer grocer
  ירקן מכולת
  rabbi
  רב רבנית
  cantor
  חזן
  mohel
  מוהל
  priest pastor vicar
  כומר
  commander officer
  מפקד מפקדת קצין קצינה מ"פ
  host
  מארח מארחת
  treasurer
  גזבר גזברית
  chairman chairwoman
  יו"ר יושב_ראש
