# Successes, meetings and surprises of daily life.
classes:
  milestones:
    doc: Getting what one worked or hoped for.
    is: [achievement]
    entries:
    - value: joy 0.54, surprise 0.1, valence 0.62
      any: [be accepted to, be accepted into, be accepted at, get accepted to, get accepted into, get accepted at,
        be chosen for, be selected for, be selected to, be picked for, get chosen for, get chosen as, get chosen to,
        get selected for, get selected as, get selected to, get picked for, get picked as, admission to * college,
        admission to * school, admission into * university, admission into * college, admission into * school,
        admittance to * university, admittance to * college, admittance to * school, acceptance to * university,
        acceptance to * college, acceptance to * school, acceptance into * university, acceptance into * college,
        acceptance into * school, offer * place at, offer * place on, get * diploma, get a grant, get * research grant,
        get * qualification, get * distinction, obtain * licence, obtain * license, obtain * degree, obtain * diploma,
        obtain * scholarship, obtain * grant, obtain * qualification, obtain * distinction, obtain * visa,
        receive * licence, receive * license, receive * degree, receive * scholarship, receive * grant,
        receive * qualification, receive * distinction, receive * visa, earn * licence, earn * license, earn * diploma,
        earn * scholarship, earn * qualification, earn * distinction, pass * qualification, highest <grade>,
        excellent <grade>, get * good <grade>, get * high <grade>, get * great <grade>, receive * good <grade>,
        receive * high <grade>, receive * great <grade>, obtain * good <grade>, obtain * high <grade>,
        obtain * great <grade>, do well in, do quite well in, do surprisingly well in, do extremely well in,
        do so well in, do very well in, do really well in, do well on, do so well on, do very well on,
        do really well on, finish * dissertation, finish * challenge, finish * studies, finish * military service,
        complete * thesis, complete * dissertation, complete * degree, complete * marathon, complete * challenge,
        complete * exams, complete * studies, complete * military service, submit * thesis, submit * dissertation,
        buy * first flat, buy * own house, buy * own home, buy * own car, buy * own flat, move in together,
        move in with <my> <partner>, have <my> first baby, have <my> baby, expect * baby, expect * child,
        going to have a baby, going to have a child, going to be a father, going to be a mother, going to be a dad,
        become * mum, become * grandfather, become * grandparent, adopt * <pet>, bring home * <pet>, new puppy,
        new kitten, tax rebate]
    - value: joy 0.5, surprise 0.34, valence 0.58
      any: [ask <me-or-us> to marry, ask <me-or-us> to move in, ask <me-or-us> to live with, "<partner> propose",
        propose to <me-or-us>, ask * be * bridesmaid, ask * be * best man, ask * be * godmother, ask * be * godfather]
    - value: joy 0.48, surprise 0.06, valence 0.56
      any: [pass * driving test, pass * audition, get into * course, get a place in, get a place at, first wage,
        first marathon, "<my> first wage", "<my> first pay", "<my> first date", "<my> first gig", "<my> first marathon",
        move into * own, move into * new house, move into * new home, move into * new flat, move into * new apartment,
        come out of hospital, come home from hospital, be out of hospital, be discharged from hospital,
        test * come back negative, test * come back clear, test * come back benign, test * be negative,
        test * be benign, results * come back negative, results * come back clear, results * come back benign,
        scan * come back negative, scan * come back clear, scan * come back benign, scan * be negative, scan * be clear,
        scan * be benign, biopsy * come back negative, biopsy * come back clear, biopsy * come back benign,
        biopsy * be negative, biopsy * be clear, biopsy * be benign, hold <my> baby, hold <my> son, hold <my> daughter,
        hold <my> newborn, hold <my> grandchild, hold <my> niece, hold <my> nephew, have a baby girl, have a baby boy,
        article * published, article * accepted, book * published, book * accepted, paper * published, paper * accepted,
        story * published, story * accepted, poem * published, poem * accepted, offer * accepted, offer * approved,
        application * accepted, application * approved, application * granted, application * funded, visa * approved,
        visa * granted, proposal * accepted, proposal * approved, proposal * funded, mortgage * accepted,
        mortgage * approved, mortgage * granted, loan * accepted, loan * approved, loan * granted, be made * captain,
        be made * manager, be made * prefect, be named * captain, be named * manager, be named * prefect,
        be appointed * captain, be appointed * manager, be appointed * prefect, beat <my> * time, beat <my> * record,
        beat <my> * score, hand in * thesis, hand in * dissertation, find <my> lost, find <my> missing, score * winner,
        lockdown * be over, war be over, war end, lockdown end, better than ever]
    - value: joy 0.22, valence 0.3
      any: [have a little girl, have a little boy]
    - value: joy 0.16, valence 0.18
      is: [association]
      any: [sledging]
    - value: joy 0.44, surprise 0.06, valence 0.5
      any: ["<i> have passed", effort * pay off, work * pay off, school break up, make * new friend, become * auntie,
        become * godmother, become * godfather, beat * rival, finish renovating, wallet be returned, purse be returned,
        phone be returned, bag be returned, visit * home town, visit * hometown, get * braces off, get * cast off,
        swim with * dolphins, swim with * turtles]
    - value: joy 0.4, surprise 0.08, valence 0.5
      any: [first date]
    - value: joy 0.54, surprise 0.1, valence 0.62
      any: [be admitted to * university, be admitted to * college, be admitted to * course, be admitted to * programme,
        be admitted to * program, be admitted into * university, be admitted into * college, be admitted into * course,
        be admitted into * programme, be admitted into * program, get admitted to * university,
        get admitted to * college, get admitted to * course, get admitted to * programme, get admitted to * program,
        get admitted into * university, get admitted into * college, get admitted into * course,
        get admitted into * programme, get admitted into * program, get an a in, get an a on, get an a for,
        "straight a 's"]
    - value: joy 0.46, surprise 0.08, valence 0.52
      any: [get * summer job, get * part-time job, get * holiday job, get * permanent job, find * summer job,
        find * part-time job, find * holiday job, find * permanent job, land * summer job, land * part-time job,
        land * holiday job, land * permanent job, offer * contract, "<kin> recover from", be shortlisted,
        "<pet> have puppies", "<pet> have kittens", come first in]
    - value: joy 0.24, valence 0.28
      any: [be chosen to, be selected as, be picked as, finish * course, complete * course, get * licence,
        get * license, start university, start college, lead role, lose * kg, lose * kilos, "<my> first job",
        "<my> first car", "<my> first home", "<my> first house", "<my> first flat", "<my> first apartment"]
  meetings:
    doc: Time with those one loves.
    is: [pleasure]
    entries:
    - value: joy 0.46, surprise 0.08, valence 0.52
      any: [see * <kin> again, meet * <kin> again, "<kin> * come home for", "<kin> * visit <me-or-us>",
        get back together, we made up, and <i> make up, letter from home, card from home, card from * <kin>,
        parcel from home, day out with, evening out with, weekend out with, night out with, play with <my> <kin>,
        play games with <my> <kin>, play * with <my> <pet>, make <me-or-us> breakfast, make <me-or-us> dinner,
        make <me-or-us> a cake]
    - value: joy 0.24, surprise 0.12, valence 0.24
      is: [association]
      any: [after so long, not see * for years, not see * for ages, not see * for a long time, see <my> <pet>,
        see <my> grandchild, reunite with]
    - value: joy 0.38, valence 0.44
      any: [see * <kin> at the airport, see * <kin> at the station, meet * <kin> at the airport,
        meet * <kin> at the station, pick up * <kin> at the airport, pick up * <kin> at the station,
        whole family * together, dog greet <me-or-us>, cat greet <me-or-us>, spend * day with, long chat with,
        dance all night, day to myself]
    - value: joy 0.36, valence 0.42
      any: [go on * trip with, go on * excursion with, go on * outing with, spend * weekend with, meet * school friend,
        meet * childhood friend]
    - value: joy 0.24, valence 0.28
      any: [call from * <kin>, call from home, "<kin> * come home from", "<kin> * come back from",
        "<kin> come back from", "<kin> come round", "<kin> come over", meet him again, meet her again, meet them again,
        long talk with]
    - value: joy 0.16, valence 0.2
      is: [association]
      any: [with <my> friends, with <my> family]
  windfalls:
    doc: What comes unasked and unforeseen.
    is: [novelty]
    entries:
    - value: joy 0.46, surprise 0.44, valence 0.48
      any: [give <me-or-us> * present, give <me-or-us> * gift, give <me-or-us> * flowers, give <me-or-us> * roses,
        give <me-or-us> * chocolates, buy <me-or-us> * present, buy <me-or-us> * gift, buy <me-or-us> * flowers,
        buy <me-or-us> * roses, buy <me-or-us> * chocolates, buy <me-or-us> * ticket, bring <me-or-us> * present,
        bring <me-or-us> * gift, bring <me-or-us> * flowers, bring <me-or-us> * roses, bring <me-or-us> * chocolates,
        bring <me-or-us> * ticket, send <me-or-us> * present, send <me-or-us> * gift, send <me-or-us> * flowers,
        send <me-or-us> * roses, send <me-or-us> * chocolates, get <me-or-us> * present, get <me-or-us> * gift,
        get <me-or-us> * flowers, get <me-or-us> * roses, get <me-or-us> * chocolates, be given * present,
        be given * bouquet, receive * present, receive * flowers, receive * bouquet, get * flowers, get * bouquet,
        gift <me-or-us>, remember <my> birthday, throw <me-or-us> * party, win * lotto, win * raffle, win * prize draw,
        win * bet, win * scratch card, receive * bonus, receive * inheritance, get * bonus, get * inheritance,
        find out * pregnant, tell <me-or-us> * pregnant, tell <me-or-us> * engaged, tell <me-or-us> * engagement,
        tell <me-or-us> * getting married, announce * pregnant, announce * engagement, announce * getting married]
    - value: surprise 0.52, interest 0.08, valence 0.05
      any: [turn up unannounced, show up unannounced, not anticipate, never think <i>, never imagine <i>,
        never imagine that, never imagine he, never imagine she, never imagine it, never expect <i>, never expect that,
        never expect he, never expect she, never expect it, never guess <i>, never guess that, never guess he,
        never guess she, never guess it, not think <i> would ever, not think <i> could ever, than <i> expected,
        than <i> thought, than <i> anticipated, of all places, bump into * ex, bump into * teacher, run into * ex,
        run into * teacher]
    - value: surprise 0.24, interest 0.12, joy 0.08, valence 0.08
      any: [same birthday as]
    - value: surprise 0.44, interest 0.08, joy 0.1, valence 0.1
      any: [fly in unannounced, drop in unannounced, first time ever, meet * famous, spot * celebrity, spot * famous,
        learn <i> was adopted, discover <i> was adopted, find out <i> was adopted, ring after * years,
        call after * years, write after * years, message after * years, come back after * years, turn up after * years,
        reappear after * years, appear at <my> door, against the odds, beyond recognition, scan show * twins,
        test show * two lines, find * pounds in, find * dollars in, lost * turn up, book * in secret, plan * in secret,
        arrange * in secret, organise * in secret, organize * in secret, secretly book, secretly plan, secretly arrange,
        secretly buy, secretly organise, secretly organize]
    - value: surprise 0.42, joy 0.16, valence 0.16
      any: [higher than <i> thought, better than predicted, better than <i> thought, bigger than <i> thought,
        cheaper than predicted, cheaper than <i> thought, unexpected money, be told <i> be adopted,
        name * after <me-or-us>, worth thousands, worth a fortune, mystery trip, mystery destination, mystery gift,
        mystery parcel, see * celebrity]
    - value: joy 0.4, surprise 0.38, valence 0.4
      any: ["<kin> buy <me-or-us> a", "<kin> bake <me-or-us> a", colleague buy <me-or-us> a,
        colleague bake <me-or-us> a, make <me-or-us> a card, organise * party for <me-or-us>,
        organize * party for <me-or-us>, plan * party for <me-or-us>, arrange * party for <me-or-us>]
    - value: surprise 0.22, interest 0.06, valence 0.04
      any: [turn up at <my>, show up at <my>, same name as, same hometown as, without being asked,
        tap <me-or-us> on the shoulder, stand at <my> door, be upgraded, go viral, higher than predicted,
        bigger than predicted, fly in without telling]
    - value: surprise 0.32, interest 0.08, valence 0
      any: [turn out to be, without <me-or-us> knowing, without <my> knowing]
    - value: joy 0.26, surprise 0.14, valence 0.32
      any: [extra money, better than usual, cheaper than usual, get * cheque, receive * cheque,
        "<kin> give <me-or-us> a", colleague give <me-or-us> a]
    - value: joy 0.42, surprise 0.3, valence 0.46
      any: [huge tip, big tip, generous tip, get down on one knee, say <i> have won]
    - value: joy 0.12, interest 0.08, valence 0.12
      is: [association]
      any: [raffle, sweepstake]
