# What people say in argument, in sympathy and in short posts.
classes:
  talk-objections:
    doc: Rejects what somebody has said or done.
    is: [formula]
    kind: disapproval
    entries:
    - value: anger 0.34, disgust 0.08, valence -0.34
      any: ["that's not right", "that's not fair", "that's not okay", "that's not funny", "that's not a thing",
        "that's not an argument", "that's not an excuse", "that's not the case", "that's not how it works",
        not at all what, not what i said, not what i asked, not even close, not even remotely, no way in hell,
        like hell it, absolutely not, hell nah, hell naw, "that's a no", a no from me, big no, hard no, "no, just no",
        not worth your time, not worth the effort, not a good idea, terrible idea, i call bull,
        "couldn't disagree more", strongly disagree, "you're mistaken", "you're missing the point", wrong again,
        get your facts, check your facts, put words in * mouth, twist <possessive> words, false equivalence,
        "that's a lie", "that's a stretch"]
    - value: anger 0.24, valence -0.24
      any: [has nothing to do with, have nothing whatsoever to do with, got nothing to do with, of course not,
        not gonna work, never gonna happen, "no it wasn't", "no it won't", "no you don't", "no you're not",
        "i don't see the point", "don't see the appeal", "there's no point", "what's the point", not your business,
        not your place, not your call, "it's not that hard", "doesn't make it right", "doesn't make it okay",
        apples and oranges, i highly doubt]
  talk-rebukes:
    doc: Tells somebody off.
    is: [formula]
    kind: anger
    entries:
    - value: anger 0.5, disgust 0.2, valence -0.52
      any: [stop it, stop making excuses, quit it, cut the bull, "don't you ever", "don't ever talk",
        get out of here with, get outta here with, get off my lawn, leave us alone, stay away from me, piss right off,
        do one thing right, "it's your fault", "it's all your fault", your own fault, your own damn fault,
        this is your fault, look what you did, who the hell do you think, wrong with you people,
        wrong with these people, you make me sick, how stupid are you, how stupid can, how dumb can, are you stupid,
        are you blind, are you deaf, sort yourselves out, sort your life out, get your shit together,
        pull your finger out, grow the fuck up, need to grow up, should grow up, have some respect, show some respect,
        have some shame, have some decency, mind your business, make * life hell, make * life a living hell]
    - value: anger 0.46, disgust 0.26, valence -0.5
      any: [no one gives a fuck, no one gives a shit, nobody gives a fuck, nobody gives a shit, no one gives a damn,
        nobody gives a damn, "couldn't give a shit", "couldn't give a fuck", "couldn't give a damn",
        "don't fucking care", talking shit, talk out of * arse, head up * arse, fuck everyone, fuck all,
        fuck outta here, fuck out of here, little shit, dumb shit, sick fuck, i hope * choke, lock him up, lock her up,
        lock them up, throw away the key]
    - value: anger 0.46, disgust 0.26, valence -0.5
      any: [be an ass, such an ass, you ass, be an arse, talks shit]
    - value: anger 0.36, disgust 0.2, valence -0.4
      any: [get over it]
  talk-exasperation:
    doc: Says that patience has run out.
    is: [formula]
    kind: annoyance
    entries:
    - value: anger 0.46, disgust 0.14, sadness 0.08, valence -0.48
      any: [take the piss, piss take, pisstake, what a pain, a real pain, right pain, what a mess, what a farce,
        what a load of, "you're having a laugh", is this some kind of joke, this is getting old, getting real old,
        getting really old, "i've had it", "i'm so done", done with you, over this shit, this shit again,
        simply not good enough, never flying, never shopping, never ordering, why is it so hard, why is it so difficult,
        why do people, "why can't people", why must people, why would anyone, why do i even bother, why do i bother,
        what does it take, i swear to god, test my patience, shove * down * throat, push * down * throat,
        ram * down * throat, make <me> want to scream, the cheek of, bloody cheek, bloody typical, just typical,
        how typical, goddamit, godamnit, gdi, for the love of all]
    - value: anger 0.3, sadness 0.26, valence -0.42
      any: [killing me, is it that hard, "just can't win", of all the days]
    - value: anger 0.36, disgust 0.2, valence -0.42
      any: [bs, b.s., total bs, bull crap, fecker, effed up, bloody joke, fucking joke, absolute shambles,
        absolute state of, amateur hour, muppet, bell end, knob head, fucktard, asshattery, assholish, shit head,
        scumbaggery, gaslighter, fear mongering, brainwashed, entitled brat, self entitled, whinge, whinging]
  talk-anger:
    doc: Anger in informal words.
    is: [feeling, stative]
    kind: anger
    entries:
    - value: anger 0.8, disgust 0.14, valence -0.76
      any: [incandescent with, absolutely incandescent, beyond angry, beyond pissed, mad af, pissed af, seeing red,
        blood is boiling, boiling with rage, shaking with anger, shaking with rage, about to explode, about to snap,
        about to lose it, gonna lose it, going to lose it, raging mad, steaming mad, hella mad, fumming]
    - value: anger 0.48, sadness 0.08, valence -0.48
      any: ["i'm salty", bit salty, little salty, kinda salty, not best pleased, not a happy bunny, not a happy camper,
        less than impressed, got the hump, in a right mood, mardy, arsey, aggy, vex me, huff and puff, hissy,
        anger issues, bitch about, bitching, kick off at, fiery temper, bristling]
  talk-letdowns:
    doc: Says that something fell short or went wrong.
    is: [formula]
    kind: disappointment
    entries:
    - value: sadness 0.4, anger 0.14, valence -0.46
      any: [i expected better, expected better from, i expected more, was expecting more, was hoping for more,
        was hoping for better, had such high hopes, got my hopes up, there goes my, there go my, there goes our,
        back to square one, close but no cigar, so close yet so far, what a let down, such a waste, wasted potential,
        wasted opportunity, missed opportunity, shame that, shame about, pity that, pity about, just a shame,
        damn shame, this sucks for, "that's too bad", not the same without, "isn't the same anymore",
        not the same anymore, those days are gone, tough day, tough week, tough loss, rough time, hard day, worst day,
        worst week, not my day, one of those days]
    - value: sadness 0.38, anger 0.32, valence -0.48
      any: [that sucks, sucks that]
    - value: sadness 0.4, valence -0.42
      any: ["just wasn't meant to be", just not meant to be]
  talk-sorrow:
    doc: Sorrow in informal words.
    is: [feeling, stative]
    kind: sadness
    entries:
    - value: sadness 0.62, valence -0.64
      any: ["i'm broken", i feel broken, "i'm a mess", "i'm a wreck", "i'm falling apart", "i'm hurting",
        "i'm not okay", "i'm not ok", "i'm not fine", "i'm not alright", want to cry, wanna cry, gonna cry,
        about to cry, brb crying, in floods, want to end it all, want to end myself, "don't want to be here anymore",
        "don't want to live", tired of living, tired of life, life sucks, i have no friends, no one loves me,
        nobody loves me, no one likes me, nobody likes me, no one understands me, nobody understands me,
        never good enough, feel like such a failure, feel unwanted, mean nothing to, wish you were here,
        wish he was here, wish she was here, wish you were still here, miss u, been down lately, blue monday, sad af,
        depresso, dark days, dark times, low mood, lowest point, at my lowest, welling up]
  talk-fear:
    doc: Fear in informal words.
    is: [feeling, stative]
    kind: fear
    entries:
    - value: fear 0.6, valence -0.52
      any: [crapping myself, pooping myself, nerves are kicking in, nerves kicking in, so not ready, scared af,
        nervous af, anxious af, anxiety is kicking in, "can't stop shaking", still shaking, literally shaking,
        hands are shaking, shaking like a leaf, quaking, quake with, afraid to death, give <me> nightmares,
        give <me> anxiety, sleep with the lights on, heart in my mouth, heart skipped a beat, fearing the worst,
        dread to think, hate to think, wigged out, wigging out, please be okay, please be ok, please be safe,
        please be alright, please let * be okay]
  talk-approval:
    doc: Agrees or approves.
    is: [formula]
    entries:
    - value: joy 0.36, valence 0.44
      any: [absolutely right, absolutely correct, absolutely true, exactly right, so much this, you are spot on,
        you have a point, "you've got a point", you make a good point, great point, excellent point, solid advice,
        good advice, great advice, sound advice, great idea, brilliant idea, "i'm down for", "i'm on board",
        "i'm in favor", "i'm in favour", i approve, i concur, i support this, i can get behind, can get behind,
        totally agree, completely agree, agree 100%, damn straight, darn right, you betcha, "that's how it's done",
        "that's the stuff", does the trick, "can't argue with that", nothing wrong with that, fine by me, wise choice,
        smart move, good move, good answer, good lad, just my kind of, top man, you did the right thing, all is well,
        "all's well", never gets old]
    - value: joy 0.22, valence 0.28
      any: ["that's fair", sounds about right, sounds right, sounds fair, seems fair, seems legit, that checks out,
        i can relate, i feel you, i think so too, thinking the same thing, my thoughts too, i see your point,
        i get your point, point taken, "that'll do", "that'll work", sure thing]
  talk-comfort:
    doc: Comforts or encourages.
    is: [formula]
    kind: tenderness
    entries:
    - value: joy 0.38, valence 0.44
      any: [you deserve better, you deserve the best, you deserve to be happy, you deserve it, you deserve happiness,
        you are loved, you matter, you are enough, "you're doing great", "you're doing fine", "you're stronger than",
        "you'll be alright", "you'll do great", "you'll do fine", "you'll make it", "you'll find someone",
        "you'll figure it out", "we'll get through", "it'll be fine", "it'll be alright", "it's going to be okay",
        "it's gonna be okay", everything will be alright, "everything's gonna be alright", "it'll work out",
        things will work out, it will all work out, it gets easier, it does get better, "don't give up",
        "don't lose hope", never lose hope, "don't be so hard on yourself", go easy on yourself,
        keep fighting the good fight, keep smiling, keep the faith, keep your chin up, keep believing,
        keep on keeping on, hang tight, please be strong, stay blessed, stay awesome, take good care, please take care,
        got your back, here if you need, here to help, here to listen, if you need to talk, if you want to talk,
        thinking of you, sending you love, sending good vibes, sending positive, virtual hug, internet hug,
        hope you feel better, "hope you're okay", "hope you're ok", hope it gets better, believe in yourself,
        be proud of yourself]
  talk-optimism:
    doc: Expects good things.
    is: [formula]
    kind: hope
    entries:
    - value: joy 0.42, interest 0.1, valence 0.5
      any: [things are looking up, the best is yet to come, better days ahead, better days are coming, brighter days,
        brighter future, bright future, good things are coming, good things to come, good things come,
        "there's still hope", there is hope, "there's always hope", "there's always next", tomorrow is a new day,
        tomorrow is another day, new beginnings, clean slate, anything is possible, nothing is impossible,
        "sky's the limit", dream big, follow your dreams, chase your dreams, never too late, onward and upward,
        "we'll be fine", "we'll bounce back", bounce back, think positive, positive thinking, positive attitude,
        positive energy, positive mindset, glass half full, look on the bright side, count your blessings, choose joy,
        seize the day, carpe diem, rise and shine, good feeling about, one can hope, one can dream, hope for the best,
        knock on wood, touch wood, god willing, god is good, praise be]
    - value: joy 0.42, interest 0.1, valence 0.5
      any: ["we've got this", "i've got this"]
  talk-longing:
    doc: Wants something.
    is: [formula]
    kind: desire
    entries:
    - value: joy 0.32, interest 0.2, valence 0.26
      any: ["i'd kill for", would kill for, "i'd give anything", would give anything, "what i wouldn't give",
        "i'm dying to", dying for a, need this in my life, "i'd pay to", would pay to see, "i'd pay good money",
        on my bucket list, on my wish list, my dream is, "can't come soon enough", "can't come fast enough",
        roll on summer, roll on friday, roll on the weekend, yes pls]
  talk-delight:
    doc: Delight in informal words.
    is: [formula]
    kind: happiness
    entries:
    - value: joy 0.6, valence 0.68
      any: [what a game, what a goal, what a win, what a beauty, what a treat, what a time to be alive, best feeling,
        best news, "i'm in heaven", in heaven right now, heart is full, heart is so full, my heart melted,
        melts my heart, smiling from ear to ear, happier than ever, so worth it, lucky to have, blessed to have,
        blessed to be, happy monday, happy tuesday, happy wednesday, happy thursday, happy saturday, happy sunday,
        funday, fun times, good laugh, had me rolling, had me dying, "had me i'm howling", so stinking cute,
        cuteness overload, awesomest, woop, woop woop, wooo hoo, yaaas, yasss]
  talk-realizing:
    doc: Has just understood, or did not see it coming.
    is: [formula]
    kind: surprise
    entries:
    - value: surprise 0.42, interest 0.12, valence 0
      any: [this explains, that would explain, explains a lot, explains so much, "so that's why", "oh that's why",
        oh yeah i forgot, now it makes sense, it all makes sense, makes sense now, i understand now, it just hit me,
        it dawned on, just dawned on, just occurred to, it finally clicked, the penny dropped, only just noticed,
        never heard of that, never heard of this, "first i've heard", "first time i've seen", how did i not,
        how did i miss, how have i never, how have i not, i could have sworn, "could've sworn", the more you know,
        you learn something, nobody saw that coming, no one saw that coming, never saw that coming,
        "didn't see it coming", did not see this coming, is this real, is this for real, is that real, no kidding,
        well that escalated, escalated quickly, that was quick, that was fast]
    - value: surprise 0.26, anger 0.34, sadness 0.12, valence -0.32
      any: [well damn, well shit]
  talk-puzzlement:
    doc: Does not follow.
    is: [formula]
    kind: confusion
    entries:
    - value: interest 0.38, surprise 0.16, fear 0.06, valence -0.1
      any: ["i don't follow", "i'm not following", "don't get the joke", "i don't get this", "i can't tell if",
        "can't tell whether", "can't tell what", "can't understand why", "can't understand how",
        "can't wrap my head around", "can't get my head around", struggle to understand, fail to understand,
        fail to see how, i must be missing, did i miss something, what did i miss, am i reading this right,
        what am i looking at, what did i just, what does it mean, "what's that supposed to mean",
        what is that supposed to mean, not so sure, out of the loop, eli5, "explain like i'm five", so many questions]
  talk-distaste:
    doc: Says that something turns the stomach.
    is: [formula]
    kind: revulsion
    entries:
    - value: disgust 0.6, anger 0.1, valence -0.6
      any: [threw up in my mouth, throw up in my mouth, make <me> want to puke, make <me> want to vomit,
        make <me> want to throw up, make <me> gag, there goes my appetite, need a shower after, bleach my eyes,
        gives me the ick, puke inducing, gross af, ewwww, sick and twisted, sick and wrong, sick puppy, sick bastard,
        wrong on so many levels]
    - value: disgust 0.5, anger 0.2, valence -0.6
      any: [makes me ill, hard to look at, what a creep, vom, barf worthy, vomit worthy, gag worthy]
