# Moments that lower a person in the eyes of others.
classes:
  life-found-out:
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
        catch <me-or-us> naked, catch <me-or-us> drunk, find <me-or-us> doing, find <me-or-us> taking,
        find <me-or-us> sneaking, find <me-or-us> drinking, find <me-or-us> kissing, find <me-or-us> peeping,
        find <me-or-us> masturbating, find <me-or-us> telling, find <me-or-us> stealing, find <me-or-us> picking,
        find <me-or-us> cheating, find <me-or-us> naked, find <me-or-us> drunk, see <me-or-us> doing,
        see <me-or-us> taking, see <me-or-us> sneaking, see <me-or-us> drinking, see <me-or-us> kissing,
        see <me-or-us> peeping, see <me-or-us> masturbating, see <me-or-us> telling, see <me-or-us> stealing,
        see <me-or-us> picking, see <me-or-us> cheating, see <me-or-us> naked, see <me-or-us> drunk,
        be caught by * <life-kin>, be caught by * teacher, be caught by * boss, be caught by * police,
        be caught by * guard, get caught by * <life-kin>, get caught by * teacher, get caught by * boss,
        get caught by * police, get caught by * guard, caught cheating on, caught cheating in, discover that i,
        "<life-kin> find out that i", "<life-kin> find out i", "<life-kin> find out about my", teacher find out that i,
        teacher find out i, teacher find out about my, boss find out that i, boss find out i, boss find out about my,
        everyone find out that i, everyone find out i, everyone find out about my, everybody find out that i,
        everybody find out i, everybody find out about my, find my diary, find my porn, find my cigarettes,
        see through <me>]
    - value: shame 0.3, guilt 0.16, fear 0.1, valence -0.3
      any: [i be caught, i get caught, catch <me-or-us>, point out my mistake, point out my error, find out my mistake,
        find out my error, correct me, remind me that i, prove me wrong, i be wrong, have to admit, have to apologise,
        have to apologize]
  life-onlookers:
    doc: Having people watch.
    is: [exposure]
    entries:
    - value: shame 0.3, fear 0.06, valence -0.22
      any: [in public, in front of * <life-kin>, in front of * everyone, in front of * strangers, in front of * boss,
        in front of * teacher, in front of * classmates, in front of * coworkers, in front of * group,
        in front of * team, in front of * customers, in front of * others, in front of * girl, in front of * crush,
        in front of * peers, in front of * students, in front of * staff, in the presence of, everyone notice it,
        everyone notice me, everyone hear it, everyone hear me, everyone see it, everyone see me, everybody notice it,
        everybody notice me, everybody hear it, everybody hear me, everybody see it, everybody see me, people notice it,
        people notice me, people hear it, people hear me, people see it, people see me, class notice it,
        class notice me, class hear it, class hear me, class see it, class see me, look at me strangely,
        look at me funny, everyone find out]
    - value: shame 0.5, sadness 0.1, anger 0.1, valence -0.42
      any: [everyone start laughing, everyone start to laugh, everyone begin laughing, everyone begin to laugh,
        everybody start laughing, everybody start to laugh, everybody begin laughing, everybody begin to laugh,
        others start laughing, others start to laugh, others begin laughing, others begin to laugh,
        classmates start laughing, classmates start to laugh, classmates begin laughing, classmates begin to laugh,
        class start laughing, class start to laugh, class begin laughing, class begin to laugh, people start laughing,
        people start to laugh, people begin laughing, people begin to laugh, everyone burst out laughing,
        everybody burst out laughing, class burst out laughing, classmates burst out laughing, everyone laugh,
        everybody laugh, others laugh, classmates laugh, pupils laugh, giggle at <me>, snigger at <me>, smirk at <me>,
        laugh about <me>]
    - value: shame 0.12, valence -0.05
      is: [association]
      any: [whole class, onlookers, bystanders, passers-by, in class, classroom, canteen, cafeteria, assembly hall]
      adj: [public]
  life-social-slips:
    doc: Awkward mistakes in company.
    is: [blunder]
    entries:
    - value: shame 0.46, guilt 0.1, surprise 0.08, valence -0.36
      any: [not remember * name, not remember * lines, not remember * words, not remember * answer,
        could not remember * name, could not remember * lines, could not remember * words, could not remember * answer,
        can not remember * name, can not remember * lines, can not remember * words, can not remember * answer,
        not remember what to say, not recognise * <life-kin>, not recognise * <someone>, not recognise * teacher,
        not recognise * colleague, not recognize * <life-kin>, not recognize * <someone>, not recognize * teacher,
        not recognize * colleague, fail to recognise, fail to recognize, mistake * stranger for, mistake * man for,
        mistake * woman for, mistake * girl for, mistake * boy for, wrong person, wrong man, wrong woman, wrong girl,
        wrong toilet, wrong restroom, wrong door, wrong house, wrong group, wrong chat, wrong day, wrong uniform,
        enter * ladies, enter * gents, walk into * ladies, walk into * gents, go into * ladies, go into * gents,
        ladies room, ladies toilet, ladies restroom, "men 's room", "men 's toilet", "men 's restroom", "women 's room",
        "women 's toilet", "women 's restroom", without knocking, silly question, silly remark, silly mistake,
        silly answer, stupid question, stupid remark, stupid mistake, stupid answer, dumb question, dumb remark,
        dumb mistake, dumb answer, foolish question, foolish remark, foolish mistake, foolish answer,
        say something stupid, say something silly, say something dumb, say something foolish,
        say something inappropriate, tactless remark, tactless comment, thoughtless remark, thoughtless comment,
        careless remark, careless comment, joke * fall flat, joke * backfire, nobody laugh, no one laugh, talk nonsense,
        reply all, not on mute, unmuted, inside out, back to front, on backwards, wave back at, not know the answer]
    - value: shame 0.52, disgust 0.12, valence -0.44
      any: [zip * open, zip * undone, zip * down, zipper * open, zipper * undone, zipper * down, fly * open, fly * down,
        flies * open, flies * undone, flies * down, blouse * open, blouse * undone, blouse * down, torn trousers,
        torn pants, torn dress, torn skirt, ripped trousers, ripped pants, ripped dress, ripped skirt, split trousers,
        split pants, split dress, split skirt, trousers * tear, trousers * burst, trousers * rip, pants * tear,
        pants * burst, dress * tear, dress * burst, dress * rip, dress * split, skirt * tear, skirt * burst,
        skirt * rip, skirt * split, shorts * tear, shorts * burst, shorts * rip, shorts * split, hole in my trousers,
        hole in my pants, hole in my dress, hole in my skirt, hole in my shorts, hole in my shirt, hole in my sock,
        hole on my trousers, hole on my pants, hole on my dress, hole on my skirt, hole on my shorts, hole on my shirt,
        hole on my sock, stain in my trousers, stain in my pants, stain in my dress, stain in my skirt,
        stain in my shorts, stain in my shirt, stain in my sock, stain on my trousers, stain on my pants,
        stain on my dress, stain on my skirt, stain on my shorts, stain on my shirt, stain on my sock,
        blood in my trousers, blood in my pants, blood in my dress, blood in my skirt, blood in my shorts,
        blood in my shirt, blood in my sock, blood on my trousers, blood on my pants, blood on my dress,
        blood on my skirt, blood on my shorts, blood on my shirt, blood on my sock, skirt go up, skirt fly up,
        skirt ride up, skirt blow up, skirt * tucked, lose * bikini, lose * trunks, lose * swimsuit, pull down my pants,
        pull down my trousers, pull down my bikini, pull down my shorts, pull off my pants, pull off my trousers,
        pull off my bikini, pull off my shorts, take down my pants, take down my trousers, take down my bikini,
        take down my shorts, take off my pants, take off my trousers, take off my bikini, take off my shorts, i fart,
        i burp, i snore, i urinate, i stink, i stutter, i stammer, not make it to the toilet,
        not make it to the bathroom, get my period in, get my period at, get my period during, start my period in,
        start my period at, start my period during, vomit in public, vomit in front of, vomit in class,
        throw up in public, throw up in front of, throw up in class, be sick in public, be sick in front of,
        be sick in class, fall over in public, fall over in front of, fall down in public, fall down in front of,
        fall in public, fall in front of, trip over in public, trip over in front of, trip down in public,
        trip down in front of, trip in public, trip in front of, slip over in public, slip over in front of,
        slip down in public, slip down in front of, slip in public, slip in front of, cry in public, cry in front of,
        cry in class, break down in public, break down in front of, break down in class, burst into tears in public,
        burst into tears in front of, burst into tears in class]
    - value: shame 0.16, valence -0.08
      is: [association]
      any: [trousers, zipper, skirt, bikini, bathing suit, swimsuit, menstruation, menstruate, my period, pyjamas,
        pajamas, my accent, my weight, my body, my appearance, my acne, my teeth, my looks, my pronunciation, nickname,
        blurt, sexually transmitted, opposite sex, out of wedlock, illegitimate]
      verb: [stumble]
    - value: shame 0.34, guilt 0.22, disgust 0.12, valence -0.34
      any: [i be * drunk, i get * drunk, while drunk, being drunk, not remember * night, could not remember * night,
        pass out drunk, night of drinking, act badly, act stupidly, act foolishly, act childishly, act inappropriately,
        behave badly, behave stupidly, behave foolishly, behave childishly, behave inappropriately]
  life-falling-short:
    doc: Doing worse than one should.
    is: [blunder]
    entries:
    - value: shame 0.42, sadness 0.36, guilt 0.16, valence -0.52
      any: [bad <life-grade>, poor <life-grade>, low <life-grade>, terrible <life-grade>, failing <life-grade>,
        worst <life-grade>, do badly in, do badly on, do badly at, do poorly in, do poorly on, do poorly at, do bad in,
        do bad on, do bad at, do terribly in, do terribly on, do terribly at, score badly in, score badly on,
        score badly at, score poorly in, score poorly on, score poorly at, score bad in, score bad on, score bad at,
        score terribly in, score terribly on, score terribly at, not do * well in, not do * well on, not do * well at,
        repeat * <life-test>, repeat * grade, repeat * course, repeat * class, retake * year, retake * <life-test>,
        retake * grade, retake * course, retake * class, resit * year, resit * <life-test>, resit * grade,
        resit * course, resit * class, bomb * <life-test>, bomb * interview, bomb * presentation]
    - value: shame 0.34, guilt 0.14, sadness 0.08, valence -0.32
      any: [badly prepared, not prepared for, not good at, mess up * presentation, mess up * speech,
        mess up * <life-test>, mess up * interview, screw up * presentation, screw up * speech, screw up * <life-test>,
        screw up * interview, screw up * order, mistake at work, make * error, concede * goal, miss * goal, miss * shot,
        miss * catch, detention, warning letter, summon * to * headmaster, summon * to * principal,
        call * to * headmaster, call * to * principal, send * to * headmaster, send * to * principal, poor appraisal,
        poor performance review, bad appraisal, bad performance review, negative appraisal, negative performance review,
        could not afford to pay, ask * <life-kin> for money, beg * <life-kin> for money, move back in with, into debt,
        drunk driving charge, my ignorance, my inability, my incompetence, my cowardice, my weakness]
