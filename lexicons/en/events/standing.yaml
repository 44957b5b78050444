# Moments that lower a person in the eyes of others.
classes:
  found-out:
    doc: Being discovered.
    is: [exposure]
    entries:
    - value: shame 0.46, guilt 0.28, fear 0.1, valence -0.46
      any: [be caught doing, be caught taking, be caught sneaking, be caught eating, be caught drinking,
        be caught kissing, be caught peeping, be caught having, be caught watching, be caught using, be caught reading,
        be caught telling, be caught talking, be caught picking, be caught speeding, be caught texting,
        get caught doing, get caught taking, get caught sneaking, get caught eating, get caught drinking,
        get caught kissing, get caught peeping, get caught having, get caught watching, get caught using,
        get caught reading, get caught telling, get caught talking, get caught picking, get caught speeding,
        get caught texting, catch <me-or-us> doing, catch <me-or-us> taking, catch <me-or-us> sneaking,
        catch <me-or-us> drinking, catch <me-or-us> kissing, catch <me-or-us> peeping, catch <me-or-us> masturbating,
        catch <me-or-us> telling, catch <me-or-us> stealing, catch <me-or-us> picking, catch <me-or-us> cheating,
        catch <me-or-us> naked, catch <me-or-us> drunk, find <me-or-us> sneaking, find <me-or-us> kissing,
        find <me-or-us> peeping, find <me-or-us> masturbating, find <me-or-us> stealing, find <me-or-us> cheating,
        find <me-or-us> naked, find <me-or-us> drunk, see <me-or-us> sneaking, see <me-or-us> kissing,
        see <me-or-us> peeping, see <me-or-us> masturbating, see <me-or-us> stealing, see <me-or-us> cheating,
        see <me-or-us> naked, see <me-or-us> drunk, be caught by * <kin>, be caught by * teacher, be caught by * boss,
        be caught by * police, be caught by * guard, get caught by * <kin>, get caught by * teacher,
        get caught by * boss, get caught by * police, get caught by * guard, caught cheating on, caught cheating in,
        "<kin> find out that <i>", "<kin> find out <i>", "<kin> find out about <my>", teacher find out that <i>,
        teacher find out <i>, teacher find out about <my>, boss find out that <i>, boss find out <i>,
        boss find out about <my>, everyone find out that <i>, everyone find out <i>, everyone find out about <my>,
        everybody find out that <i>, everybody find out <i>, everybody find out about <my>, find <my> diary,
        find <my> porn, find <my> cigarettes, see through <me-or-us>]
    - value: shame 0.3, guilt 0.16, fear 0.1, valence -0.3
      any: [point out <my> mistake, point out <my> error, have to apologise, have to apologize]
    - value: shame 0.44, guilt 0.16, sadness 0.1, valence -0.42
      any: [lie be exposed, lie be revealed, lie be discovered, lie be found out, secret be exposed, secret be revealed,
        secret be discovered, secret be found out, affair be exposed, affair be revealed, affair be discovered,
        affair be found out, be seen naked, be seen drunk, be found naked, be found drunk, read * mark aloud,
        read * mark out, read * grade aloud, read * grade out, read * letter aloud, read * letter out,
        read * essay aloud, read * essay out, read * diary aloud, read * diary out, "<kin> turn up drunk at",
        "<kin> show up drunk at", "<kin> arrive drunk at", "<kin> be drunk at", be shown up, comment on <my> weight,
        comment on <my> body, comment on <my> looks, comment on <my> skin, remark on <my> weight, remark on <my> body,
        remark on <my> looks, remark on <my> skin, be demoted, be breathalysed, be breathalyzed, be disowned,
        disown <me-or-us>, be thrown out of * class, be thrown out of * lesson, be thrown out of * club,
        be thrown out of * bar, be sent out of * class, be sent out of * lesson, be sent out of * club,
        be sent out of * bar, be kicked out of * class, be kicked out of * lesson, be kicked out of * club,
        be kicked out of * bar, picked last, chosen last, "<i> be arrested", beg * take <me-or-us> back,
        sleep with a stranger]
    - value: shame 0.52, guilt 0.34, fear 0.12, valence -0.52
      any: [be caught stealing, be caught cheating, be caught lying, be caught copying, be caught shoplifting,
        get caught stealing, get caught cheating, get caught lying, get caught copying, get caught shoplifting]
    - value: shame 0.32, guilt 0.18, fear 0.1, valence -0.3
      any: [be caught with]
    - value: shame 0.46, guilt 0.22, valence -0.42
      any: [find <me-or-us> in bed, catch <me-or-us> in bed, hear what <i> said, overhear what <i> said]
    - value: shame 0.14, fear 0.04, valence -0.1
      is: [association]
      any: [have to admit, have to borrow, stand in the corner, everyone turn round, everyone turn around,
        be found asleep]
    - value: shame 0.26, guilt 0.18, fear 0.14, valence -0.26
      any: [he find out that <i>, he find out <i>, she find out that <i>, she find out <i>, they find out that <i>,
        they find out <i>]
  onlookers:
    doc: Having people watch.
    is: [exposure]
    entries:
    - value: shame 0.3, fear 0.06, valence -0.22
      any: [in front of * everyone, in front of * strangers, in front of * boss, in front of * teacher,
        in front of * classmates, in front of * coworkers, in front of * others, in front of * crush,
        in front of * peers, everyone notice <me-or-us>, everyone hear <me-or-us>, everyone see <me-or-us>,
        everybody notice <me-or-us>, everybody hear <me-or-us>, everybody see <me-or-us>, look at <me-or-us> strangely,
        look at <me-or-us> funny, everyone find out]
    - value: shame 0.5, sadness 0.1, anger 0.1, valence -0.42
      any: [classmates start laughing, classmates start to laugh, classmates begin laughing, classmates begin to laugh,
        class start laughing, class start to laugh, class begin laughing, class begin to laugh,
        class burst out laughing, classmates burst out laughing, classmates laugh, pupils laugh, giggle at <me>,
        snigger at <me>, smirk at <me>, laugh about <me>]
    - value: shame 0.14, fear 0.04, valence -0.1
      is: [association]
      any: [in public, in front of * <kin>, in front of * students, in front of * customers]
    - value: shame 0.22, joy 0.2, valence 0
      any: [everyone laugh, everybody laugh, others laugh, everyone start laughing, everyone start to laugh,
        everyone begin laughing, everyone begin to laugh, everybody start laughing, everybody start to laugh,
        everybody begin laughing, everybody begin to laugh, everyone burst out laughing, everybody burst out laughing,
        others start laughing, others start to laugh, others begin laughing, others begin to laugh]
  social-slips:
    doc: Awkward mistakes in company.
    is: [blunder]
    entries:
    - value: shame 0.46, guilt 0.1, surprise 0.08, valence -0.36
      any: [not remember * lines, not remember * answer, could not remember * name, could not remember * lines,
        could not remember * words, could not remember * answer, can not remember * lines, can not remember * answer,
        not remember what to say, not recognise * <kin>, not recognise * teacher, not recognise * colleague,
        not recognize * <kin>, not recognize * teacher, not recognize * colleague, mistake * stranger for, wrong toilet,
        wrong restroom, wrong chat, silly remark, silly mistake, silly answer, stupid remark, stupid mistake,
        stupid answer, dumb remark, dumb mistake, dumb answer, foolish question, foolish remark, foolish mistake,
        foolish answer, say something stupid, say something silly, say something dumb, say something foolish,
        say something inappropriate, tactless remark, tactless comment, thoughtless remark, thoughtless comment,
        careless remark, careless comment, joke * fall flat, joke * backfire, nobody laugh, no one laugh, not on mute]
    - value: shame 0.34, guilt 0.22, disgust 0.12, valence -0.34
      any: [not remember * night, could not remember * night, pass out drunk, act badly, act stupidly, act foolishly,
        act childishly, act inappropriately, behave badly, behave stupidly, behave foolishly, behave childishly,
        behave inappropriately]
    - value: shame 0.4, guilt 0.1, valence -0.32
      any: ["<i> behave like * child", "<i> behave like * fool", "<i> behave like * idiot", "<i> behave like * baby",
        "<i> act like * child", "<i> act like * fool", "<i> act like * idiot", "<i> act like * baby", "<i> belch",
        "<i> slur", "<i> blush", "<my> voice crack", shown to be a liar, shown to be a fraud, proved to be a liar,
        proved to be a fraud, lose to a beginner, "<my> nudes", be refused entry to, "<my> drunk <kin>"]
    - value: shame 0.14, fear 0.04, valence -0.1
      is: [association]
      any: [back to front, wrong door, without knocking, everyone watching, everyone looking, everybody watching,
        everybody looking, reply all, fail to recognise, fail to recognize, being drunk, night of drinking, "<i> drool"]
    - value: shame 0.26, guilt 0.06, valence -0.2
      any: [silly question, talk nonsense, not remember * name, not remember * words, can not remember * words,
        "<my> voice break", not know the answer, "<i> be * drunk", "<i> get * drunk"]
    - value: shame 0.2, guilt 0.08, surprise 0.04, valence -0.14
      any: [can not remember * name]
  mishaps:
    doc: Accidents of clothes and body that others see.
    is: [exposure]
    entries:
    - value: shame 0.52, disgust 0.12, valence -0.44
      any: [zip * undone, zipper * open, zipper * undone, zipper * down, blouse * open, blouse * undone, torn trousers,
        torn pants, torn dress, torn skirt, ripped trousers, ripped pants, ripped dress, ripped skirt, split trousers,
        split pants, split dress, split skirt, trousers * tear, trousers * burst, trousers * rip, pants * tear,
        pants * burst, dress * tear, dress * rip, dress split, skirt * tear, skirt * rip, shorts * tear, shorts * rip,
        shorts * split, hole in <my> trousers, hole in <my> pants, hole in <my> dress, hole in <my> skirt,
        hole in <my> shorts, stain on <my> trousers, stain on <my> pants, stain on <my> dress, stain on <my> skirt,
        stain on <my> shorts, blood on <my> trousers, blood on <my> pants, blood on <my> dress, blood on <my> skirt,
        blood on <my> shorts, blood on <my> shirt, skirt go up, skirt fly up, skirt ride up, skirt blow up,
        skirt * tucked, lose * bikini, lose * swimsuit, pull down <my> pants, pull down <my> trousers,
        pull down <my> bikini, pull down <my> shorts, "<i> fart", "<i> burp", "<i> stink", not make it to the toilet,
        not make it to the bathroom, get <my> period in, get <my> period at, get <my> period during,
        start <my> period in, start <my> period at, start <my> period during, vomit in public, vomit in front of,
        vomit in class, throw up in public, throw up in front of, throw up in class, be sick in public,
        be sick in front of, be sick in class, fall over in public, fall over in front of, fall down in public,
        fall down in front of, fall in public, trip over in public, trip over in front of, trip in public,
        trip in front of, slip over in public, slip over in front of, slip in public, slip in front of, cry in public,
        cry in front of, cry in class, break down in public, break down in front of, break down in class,
        burst into tears in public, burst into tears in front of, burst into tears in class]
    - value: shame 0.16, valence -0.08
      is: [association]
      any: ["<my> weight", "<my> acne", sexually transmitted]
    - value: shame 0.44, guilt 0.08, surprise 0.06, valence -0.34
      any: [card * refused, card * rejected, card * bounce, phone * ring during, phone * go off in,
        phone * go off during, walk into * door, walk into * lamppost, walk into * pole, walk into * wall,
        greet * wrong, hug * wrong, wave at * wrong, sing * out of tune, drop <my> tray, drop <my> plate,
        "<my> towel * slip", "<my> towel * come off", "<my> towel * drop", "<my> towel * fall", "<my> wig * slip",
        "<my> wig * come off", "<my> wig * drop", "<my> wig * fall", "<my> trousers * slip", "<my> trousers * come off",
        "<my> trousers * drop", "<my> trousers * fall", "<my> pants * slip", "<my> pants * come off",
        "<my> pants * drop", "<my> pants * fall", "<my> shorts * slip", "<my> shorts * come off", "<my> shorts * drop",
        "<my> shorts * fall", fall on * stage, trip on * stage, slip on * stage, spinach in <my> teeth,
        food in <my> teeth, toilet paper * shoe, toilet paper * stuck, "<i> block * toilet", cry at work,
        laugh at a funeral, laugh in church, giggle at a funeral, giggle in church, "<i> mispronounce", "<i> misjudge",
        "<i> smell bad", swear in front of, undress in front of, strip in front of, make a bad impression,
        tell <i> smell]
    - value: shame 0.2, guilt 0.08, surprise 0.04, valence -0.14
      any: [forget your name]
    - value: shame 0.18, valence -0.08
      is: [association]
      any: [browser history, search history, "<my> secret", "<my> lie"]
    - value: shame 0.38, valence -0.3
      any: [badly dressed, wrongly dressed, inappropriately dressed, wrong changing room, wrong locker room,
        no money to pay, spill * on * guest, spill * on * customer, spill * on * host, spill * on * date,
        before the whole class]
    - value: shame 0.14, fear 0.04, valence -0.1
      is: [association]
      any: [empty-handed, stomach * rumble, stomach * gurgle, hole in <my> sock, drop <my> drink, phone * ring in]
    - value: shame 0.26, guilt 0.06, valence -0.2
      any: [hole in <my> shirt, stain on <my> shirt, "<i> misspell"]
    - value: shame 0.24, fear 0.2, surprise 0.1, valence -0.3
      any: [fall on * stairs, fall on * steps, slip on * stairs, slip on * steps, trip on * stairs, trip on * steps]
  falling-short:
    doc: Doing worse than one should.
    is: [blunder]
    entries:
    - value: shame 0.42, sadness 0.36, guilt 0.16, valence -0.52
      any: [bad <grade>, poor <grade>, low <grade>, terrible <grade>, failing <grade>, worst <grade>, do badly in,
        do badly on, do badly at, do poorly in, do poorly on, do poorly at, do terribly in, do terribly on,
        do terribly at, score badly in, score badly on, score badly at, score poorly in, score poorly on,
        score poorly at, not do * well in, not do * well on, not do * well at, have to repeat * <exam>, repeat * grade,
        repeat * course, repeat * class, retake * <exam>, retake * course, retake * class, resit * year, resit * <exam>,
        bomb the <exam>, bomb <possessive> <exam>, bomb * interview, bomb * presentation]
    - value: shame 0.34, guilt 0.14, sadness 0.08, valence -0.32
      any: [badly prepared, mess up * presentation, mess up * speech, mess up * <exam>, mess up * interview,
        screw up * presentation, screw up * speech, screw up * <exam>, screw up * interview, screw up * order,
        mistake at work, make * error, miss * goal, miss * catch, detention, warning letter, summon * to * headmaster,
        summon * to * principal, call * to * headmaster, call * to * principal, send * to * headmaster,
        send * to * principal, poor appraisal, poor performance review, bad appraisal, bad performance review,
        negative appraisal, negative performance review, could not afford to pay, ask * <kin> for money,
        beg * <kin> for money, into debt, "<my> inability", "<my> incompetence", "<my> cowardice", "<my> weakness"]
    - value: shame 0.2, guilt 0.08, surprise 0.04, valence -0.14
      any: ["<my> ignorance"]
    - value: shame 0.44, sadness 0.38, guilt 0.14, valence -0.52
      any: [repeat * year, come last in, came last, finish last, flunk]
    - value: shame 0.14, fear 0.04, valence -0.1
      is: [association]
      any: [not good at, not prepared for, concede * goal, move back in with]
