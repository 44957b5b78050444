# Deaths, partings, rejections and setbacks of personal life.
classes:
  death-of-someone-close:
    doc: A death in the family, among friends or of a pet.
    is: [misfortune]
    entries:
    - value: sadness 0.64, fear 0.13, surprise 0.06, valence -0.75
      any: [pass away, lose * loved one, lose * grandmother, lose * grandfather, lose * grandma, lose * grandpa,
        lose * grandparent, lose * husband, lose * wife, lose * son, lose * daughter, lose * brother, lose * sister,
        lose * parent, lose * baby, lose * child]
    - value: sadness 0.64, fear 0.13, surprise 0.06, valence -0.75
      any: [lose * mother, lose * father, lose * mom, lose * mum, lose * dad, lose * uncle, lose * aunt,
        lose * to cancer, lose * battle with, death in the family, sudden death, untimely death, die in <me> arms,
        die young, taken too soon]
    - value: sadness 0.52, fear 0.18, surprise 0.06, valence -0.65
      any: [die, death]
    - value: sadness 0.38, fear 0.18, disgust 0.06, valence -0.55
      any: [deceased, demise]
    - value: sadness 0.34, fear 0.19, surprise 0.08, disgust 0.06, valence -0.52
      any: [dead]
    - value: sadness 0.55, fear 0.22, valence -0.68
      any: [dying, deathbed, terminally ill, terminal illness, terminal cancer, last breath, months to live,
        weeks to live, life support, breathe <possessive> last]
    - value: sadness 0.6, fear 0.18, guilt 0.06, valence -0.75
      any: [miscarriage, miscarry, stillborn, stillbirth, cot death, crib death]
    - value: sadness 0.58, fear 0.18, surprise 0.12, guilt 0.08, valence -0.75
      any: [commit suicide, take * own life, hang <reflexive>]
    - value: sadness 0.54, fear 0.12, guilt 0.1, valence -0.65
      any: [put * dog down, put * cat down, put down * dog, put down * cat, put * dog to sleep, put * cat to sleep,
        have to be put down, have to be put to sleep, euthanize, euthanise, rainbow bridge]
    - value: sadness 0.5, fear 0.1, valence -0.55
      is: [idiom]
      any: [gone forever, never see * again, last goodbye, final goodbye, last farewell, lay * to rest,
        pay * last respects, no longer with <me-or-us>]
    - value: sadness 0.42, fear 0.12, valence -0.55
      any: [orphan, widowed, motherless, fatherless]
    - value: sadness 0.26, fear 0.16, anger 0.08, valence -0.42
      any: [orphaned]
    - value: sadness 0.54, fear 0.12, guilt 0.1, valence -0.65
      any: [lose <possessive> <pet>, lose her <pet>, lose a <pet>, lose the family <pet>,
        lose <possessive> beloved <pet>, lose <possessive> old <pet>, lose <possessive> little <pet>,
        lose <possessive> childhood <pet>, lose <possessive> family <pet>, lose <possessive> pet <pet>]
  funeral-customs:
    doc: Funerals, graves and remembrance.
    is: [association]
    entries:
    - value: sadness 0.5, fear 0.1, valence -0.55
      any: [funeral, burial, memorial service, eulogy, cremation, cremate, scatter * ashes, anniversary of * death]
    - value: sadness 0.32, fear 0.12, valence -0.42
      any: [coffin, casket, hearse, graveside, gravestone, headstone, tombstone, obituary, pallbearer, hospice,
        palliative, crematorium]
      noun: [grave]
    - value: sadness 0.24, fear 0.1, valence -0.28
      any: [widow, widower, orphanage, in memory of, bury, memorial, epitaph, urn, undertaker, dirge, requiem,
        posthumous, late husband, late wife, late father, late mother]
    - value: fear 0.2, sadness 0.2, valence -0.32
      any: [cemetery, graveyard, tomb, mortuary, morgue, shroud, crypt]
    - value: sadness 0.1, valence -0.06
      any: [churchyard, wreath, remembrance, vigil, ashes, keepsake, memento, nursing home, care home]
  break-ups:
    doc: The end of a relationship.
    is: [misfortune]
    entries:
    - value: sadness 0.5, anger 0.14, fear 0.12, valence -0.6
      any: [break up with, breakup, get dumped, "<i> be dumped", jilt, jilted, relationship * end, end * relationship,
        marriage * end, break off * engagement, call off * wedding, leave <someone> for another,
        leave <someone> for someone else, walk out on, lose * girlfriend, lose * boyfriend, lose * friend,
        friendship * end, end * friendship, dump <me-or-us>]
    - value: sadness 0.42, anger 0.12, fear 0.12, valence -0.48
      any: [break up, split up, divorce, divorced, fall out of love, unrequited, broken home, failed marriage,
        estranged, estrangement, disown]
    - value: sadness 0.3, valence -0.34
      any: [drift apart, grow apart, lose contact, go * separate ways, part ways, no longer friends, just be friends,
        friendzone, friend zone, on the rocks]
    - value: sadness 0.15, valence -0.17
      any: [separation]
    - value: anger 0.14, sadness 0.12, fear 0.08, valence -0.18
      is: [association]
      any: [ex, ex-boyfriend, ex-girlfriend, ex-husband, ex-wife, custody, alimony]
    - value: sadness 0.34, anger 0.14, valence -0.45
      any: [dumped by]
  partings:
    doc: Leaving people and places behind.
    is: [misfortune]
    entries:
    - value: sadness 0.38, valence -0.36
      any: [say goodbye, say good bye, say farewell, wave goodbye, kiss * goodbye, bid * farewell, goodbye forever,
        leave * for good, leave forever, empty nest]
      noun: [parting]
    - value: sadness 0.25, fear 0.05, valence -0.24
      any: [leave home, away from home, far from home, separated from, far away from, one last time, leave * hometown,
        never be the same, not be the same without, leave <possessive> family, be left behind, leave <someone> behind]
    - value: sadness 0.1, valence -0.08
      is: [association]
      any: [departure, for the last time, depart, emigrate, long distance, anymore, come to an end, absence, gone]
  rejections:
    doc: Being turned away or left out.
    is: [misfortune]
    entries:
    - value: sadness 0.4, anger 0.12, shame 0.14, valence -0.5
      any: [rejection, be turned down, rebuff, shun, ostracize, ostracise, outcast, turn <me-or-us> down]
    - value: sadness 0.25, anger 0.14, shame 0.06, valence -0.36
      any: [waitlisted, be passed over]
    - value: sadness 0.36, anger 0.16, shame 0.08, valence -0.44
      any: [be left out, nobody come to, no one come to, feel left out, be excluded, exclude <me>, not invited,
        not be invited, uninvited, nobody show up, no one show up, nobody care, no one care, no one remember,
        nobody remember, leave <me-or-us> out]
    - value: sadness 0.42, fear 0.12, shame 0.05, valence -0.5
      any: [no friends, nobody to turn to, no one to turn to, nobody love <me>, no one love <me>, nobody like <me>,
        die alone, eat alone, nowhere to go]
    - value: sadness 0.26, fear 0.22, valence -0.34
      any: [left alone, all by <reflexive>, isolated, isolation]
    - value: sadness 0.1, fear 0.12, valence -0.12
      is: [association]
      any: [alone, solitary, loner, recluse, empty chair]
    - value: sadness 0.34, anger 0.16, shame 0.1, valence -0.5
      any: [reject]
    - value: sadness 0.24, anger 0.18, valence -0.36
      any: [exclude]
  personal-failures:
    doc: Failed exams, lost contests and dashed plans.
    is: [misfortune]
    entries:
    - value: sadness 0.44, shame 0.28, guilt 0.12, fear 0.12, anger 0.06, valence -0.58
      any: [fail * exam, fail * examination, fail * test, fail * course, fail * class, fail * subject, fail * paper,
        fail * interview, flunk out, bomb * exam, bomb the test, bomb <possessive> test, bomb a test]
    - value: sadness 0.3, shame 0.14, guilt 0.06, anger 0.08, valence -0.45
      any: [unsuccessful, unsuccessfully]
    - value: sadness 0.34, shame 0.26, guilt 0.1, valence -0.46
      any: [bad grade, bad mark, low mark, poor grade, poor mark, poor result, bad result, low score, do badly,
        do poorly, failing grade, drop out, dropout, resit]
    - value: sadness 0.36, anger 0.12, shame 0.06, valence -0.44
      any: [lose * game, lose * match, lose the final, lose in the final, lose * race, lose * championship,
        lose * competition, lose * tournament, team lose, relegated, relegation, disqualified, cut from * team]
    - value: sadness 0.34, fear 0.12, anger 0.08, valence -0.42
      any: [setback, fall through, come to nothing, all for nothing, dream * shatter, hope * dash, bad news, sad news,
        hit rock bottom]
    - value: sadness 0.28, fear 0.12, valence -0.36
      any: [fall apart, miss * opportunity, miss * chance, miss out]
    - value: sadness 0.22, fear 0.12, anger 0.05, valence -0.3
      any: [fall behind, tough time, rough patch, ordeal, hardship, misfortune, adversity, downfall, plight, give up]
      noun: [struggle]
    - value: sadness 0.18, fear 0.12, anger 0.06, valence -0.24
      any: [hard time, too late, go wrong]
    - value: sadness 0.17, fear 0.14, anger 0.06, valence -0.26
      any: [unable, burden, go downhill]
      verb: [struggle]
    - value: sadness 0.28, fear 0.1, valence -0.38
      any: [loss]
    - value: sadness 0.38, shame 0.16, fear 0.1, anger 0.06, valence -0.55
      any: [fail, failure]
    - value: sadness 0.32, fear 0.07, anger 0.06, valence -0.42
      any: [lose]
  lost-work-and-money:
    doc: Losing a job, money, a home or belongings.
    is: [misfortune]
    entries:
    - value: sadness 0.46, fear 0.2, anger 0.18, shame 0.1, valence -0.6
      any: [lose * job, get fired, "<i> be fired", "<person> be fired", be fired from, be fired for, get sacked,
        be sacked, get the sack, lay <someone> off, lay off * staff, lay off * workers, lay off * employees, laid off,
        made redundant, be let go, lose * business, lose * scholarship, fire <me-or-us>]
    - value: sadness 0.3, fear 0.18, shame 0.1, valence -0.44
      any: [unemployed, jobless, out of work, out of a job, demote, demotion, pay cut, go out of business]
    - value: sadness 0.48, fear 0.22, valence -0.64
      any: [lose everything, lose * savings, house burn down, evict, eviction, foreclosure, repossess, go bankrupt,
        lose <possessive> house, lose <possessive> home, lose it all]
    - value: sadness 0.28, fear 0.2, shame 0.1, valence -0.42
      any: [penniless, destitute, in debt, no money, out of money, "can't afford", cannot afford, make ends meet,
        paycheck to paycheck, behind on * rent, go hungry, sleep rough]
      adj: [broke, hard up]
    - value: sadness 0.28, anger 0.16, guilt 0.14, fear 0.12, valence -0.42
      any: [lose * money, lose * wallet, lose * purse, lose * phone, lose * ring, lose * passport, lose * bag,
        lose * watch, lose * luggage, lose <possessive> key]
    - value: fear 0.12, sadness 0.09, anger 0.05, valence -0.18
      is: [association]
      any: [debt, overdraft, overdrawn, arrears, unpaid, mortgage, bailiff, debt collector, pawnshop]
  family-illness:
    doc: Sickness and frailty among those close.
    is: [misfortune, illness]
    entries:
    - value: sadness 0.42, fear 0.38, valence -0.62
      any: [seriously ill, critically ill, gravely ill, diagnosed with, incurable, intensive care, icu, in a coma,
        take a turn for the worse, have * stroke, have * heart attack, rush * to * hospital]
    - value: sadness 0.32, fear 0.24, valence -0.46
      any: [fall ill, fall sick, taken ill, hospitalize, hospitalise, admitted to * hospital, relapse, bedridden,
        waste away, chemo, chemotherapy, infertile, infertility, amputate, lose <possessive> sight,
        lose <possessive> eyesight, lose <possessive> memory]
    - value: sadness 0.2, fear 0.17, valence -0.32
      any: [ill, illness, sickness, unwell, ailing, frail, sickly, deteriorate, poor health, get worse, ailment,
        sickbed]
