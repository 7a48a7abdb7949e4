# Model-written, and not checked by a native speaker. Hebrew and Latin stand on separate lines so that they display.
#
# A line of Hebrew spellings is followed by the usual Latin spellings of the same names, in the same order.
# "/" joins the spellings of one name. Two names of this table are never taken for each other's transliteration.
spellings: |
  מיכל מיכאל מישל משה מאשה דניאל דניאלה יהודה יהודית שלום שלמה שלומי
  michal michael michelle/michel moshe masha daniel/danielle daniela/daniella yehuda yehudit shalom shlomo shlomi
  אברהם אברהים/איברהים דן דנה דינה דני/דאני דין דון נועה/נעה נח/נוח נועם/נעם נעמה נעמי
  avraham ibrahim dan dana/danna dina/deena dani/danny dean/din don noa/noah noah/noach noam naama naomi/neomi
  גל גיל גלי גילי גילה גליה טל טלי טליה חן חנה חני אנה
  gal gil/gill gali gili gila galia/galya tal tali talia/talya chen/hen hana/hannah/chana hani/chani anna/ana
  אור אורי אורה אורית אורלי אורן אורנה מור מאור מאיר ליאור לירון לירן ליאת
  or/ohr ori/uri ora orit orly/orli oren orna mor maor meir lior liron liran liat
  רון רן רוני רונה רינה רונן רונית ירון ירדן שרון שירן שיר שירה שרה שירי שירלי
  ron ran roni/ronnie rona rina ronen ronit yaron yarden sharon shiran shir shira sara/sarah shiri shirley/shirly
  תמר תומר תמיר תמרה תום/טום אמיר עמיר עומר/עמר עמרי/עומרי עמית עדי עידו/עדו עדן עידן
  tamar tomer tamir tamara tom amir amir omer/omar omri amit adi ido/iddo eden idan
  יעל יואל איל/אייל אילה/איילה אלה אלי אלון אילן אילנה אלונה אלעד איתי איתן
  yael yoel eyal ayala ela/ella eli/elie alon ilan ilana alona elad itai/itay eitan/etan
  דוד/דויד/דייוויד/דיוויד/דיויד דור דורון דרור דורית דב/דוב בן בר ברק ברוך ברכה
  david dor doron dror dorit dov ben bar barak baruch bracha
  יוסף יוסי יצחק איציק יעקב קובי חיים חיה ציפי צבי ציון צחי שי שני שחר שלו שקד
  yosef yossi/yosi yitzhak/itzhak/izhak itzik yaakov/yakov kobi/koby haim/chaim chaya/haya tzipi/zipi zvi/tzvi zion/tzion tzachi/tsahi shai/shay shani shahar/shachar shalev shaked
  נוגה/נגה נטע ניר נתן מתן מאיה/מיה מאי מירי מרים מירב/מרב מוטי מעיין/מעין
  noga neta/netta nir natan/nathan matan maya/mia may/mai miri miriam meirav/merav moti/motti maayan
  רחל רבקה לאה ליה רות רותי רותם רועי רז רם רמי רפי הילה הלל הדס הדר הגר
  rachel/rahel rivka lea/leah lia/liya ruth/rut ruti/ruthie rotem roi/roy/roee raz ram rami rafi hila hillel hadas hadar hagar
  יונתן/יהונתן יוני יואב יובל יאיר יניב גיא גדי גד אבי אביב אביה אסף אריאל אריה ארז ערן עוז עופר/עפר זיו
  yonatan/yehonatan yoni yoav yuval yair yaniv guy gadi gad avi aviv avia asaf/assaf ariel arie/aryeh erez eran oz ofer ziv
  אסתר אפרת ענת עינת עינב ענבל קרן כרמל סיון/סיוון סיגל סתיו ורד לילך לי ים
  esther/ester efrat anat einat einav inbal keren/karen carmel/karmel sivan sigal stav vered lilach lee/li yam
  ג'ון ג'ורג' מרק/מארק מריה מרי סם/סאם אלכס מוחמד אחמד
  john/jon george mark/marc maria mary sam alex muhammad/mohammed/mohammad ahmad/ahmed

# A Hebrew line and a Latin line for each family: the formal name first, then its equivalents and nicknames.
# English nicknames come from the `nicknames` package.
families: |
  משה מוישה מושיקו מוש
  moshe moses moishe moshiko
  יצחק איציק צחי אייזק
  yitzhak isaac itzik tzachi
  יוסף יוסי ספי ג'וזף
  yosef joseph yossi sefi yusuf
  אברהם אבי אברום אברמי
  avraham abraham avi abe
  יעקב קובי יענקל יקי ג'קי
  yaakov jacob kobi jake yaki
  דוד דודו דודי דייב
  david dudu dudi dave
  שלמה שלומי מומו
  shlomo solomon shlomi
  שמואל שמוליק מולי סמי
  shmuel samuel shmulik
  בנימין בני ביבי בנג'י
  binyamin benjamin benny benji
  מרדכי מוטי
  mordechai moti
  יהושע שוקי
  yehoshua joshua shuki josh
  יהודה אודי יודה
  yehuda judah udi
  אהוד אודי
  ehud udi
  יונתן יוני ג'ונתן
  yonatan jonathan yoni
  מיכאל מיקי מייקל מייק מישה
  michael miki mike misha
  דניאל דני
  daniel dani
  רפאל רפי
  refael raphael rafael rafi
  גבריאל גבי
  gavriel gabriel gabi
  אהרן אהרון ארל'ה
  aharon aaron
  יחזקאל חזי
  yehezkel ezekiel hezi
  מנחם מני מנדי
  menachem meni mendy
  צבי צביקה
  zvi tzvika
  אלכסנדר אלכס סשה
  alexander alex sasha
  אליהו אלי
  eliyahu elijah eli
  אליעזר לייזר
  eliezer leizer
  שמעון שימי
  shimon simon shimi
  ראובן רובי
  reuven reuben rubi
  אפרים אפי
  efraim ephraim efi
  אריאל אריק
  ariel arik
  גדעון גידי
  gideon gidi
  ישראל שרוליק
  israel yisrael srulik
  נתנאל נתי
  netanel nathaniel nati
  מתתיהו מתי
  matityahu matthew mati
  שאול שאולי
  shaul saul
  ישעיהו שייקה
  yeshayahu isaiah shaike
  ירמיהו ירמי
  yirmiyahu jeremiah jeremy
  זאב זאביק
  zeev zevik
  אסף אסי
  asaf assi
  עמנואל מנו
  emanuel emmanuel manu
  רבקה ריקי רבקי
  rivka rebecca riki
  רחל רחלי חלי
  rachel racheli heli
  אסתר אסתי אתי
  esther esti eti
  שושנה שושי שוש
  shoshana susan shoshi shosh
  מרים מירי
  miriam mary miri
  חנה חני
  hana hannah anna hani
  יהודית דיתי ג'ודי
  yehudit judith judy
  אלישבע שבי
  elisheva elizabeth
  חוה חווה חווי
  chava eve eva
  דבורה דבי דבורי
  dvora deborah debbie
  ציפורה ציפי
  tzipora zipporah tzipi
  תמר תמי
  tamar tami
  רות רותי
  ruth ruti
  שרה שרי שרהל'ה
  sarah sari
  אביגיל אביגייל
  avigail abigail
  שולמית שולה שולי
  shulamit shula shuli
  מיכל מיכלי
  michal michali
  יעל יעלי
  yael yaeli
  יקטרינה קטיה
  ekaterina katya
  דמיטרי דימה
  dmitry dima
  ולדימיר וובה
  vladimir vova

# Latin letters that people spell either way, applied in order.
latin_variants:
  - [tsch|tch|cz, ch]
  - [sch, sh]
  - [kh|ch, h]
  - [ts|tz, z]
  - ["ck|q|c(?=[aoulr])", k]
  - [ph, f]
  - [w, v]
  - ["(?<=.)(?:y|ie$|ee$)", i]
  - ["(?<=[ae])h$", ""]
  - ['(.)\1', '\1']
