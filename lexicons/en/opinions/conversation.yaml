# Formulas of everyday conversation and of short posts.
classes:
  not-knowing:
    doc: Said by one who is puzzled.
    is: [formula]
    kind: confusion
    entries:
    - value: interest 0.34, surprise 0.12, fear 0.08, valence -0.08
      is: [doubting]
      any: [not sure, not really sure, not quite sure, not entirely sure, not too sure, not exactly sure]
    - value: interest 0.4, surprise 0.14, fear 0.08, valence -0.1
      any: [not sure what, not sure why, not sure how, not sure where, not sure who, not sure which, no idea, no clue,
        not a clue, "don't have a clue", "haven't a clue", beats me, "i don't understand", "don't really understand",
        "don't quite understand", "i don't get it", "don't get why", "don't get how", "don't get what",
        "don't understand why", "don't understand how", "don't understand what", never understood, never understand why,
        "can't figure", "couldn't figure", "can't work out", am i missing something, what am i missing, "i'm lost",
        you lost me]
    - value: interest 0.32, surprise 0.12, fear 0.08, valence -0.08
      any: ["i don't know why", "i don't know how", "i don't know what", "i don't know who", "i don't know where",
        "don't even know", "i can't decide", what do you mean, what does that mean, what does this mean,
        "what's going on", what is going on, what is happening, what happened, how so]
    - value: interest 0.22, surprise 0.08, fear 0.08, valence -0.06
      any: ["i don't know", who knows, hard to tell, hard to say, not certain, misheard]
    - value: interest 0.34, surprise 0.12, fear 0.06, valence -0.08
      any: [idk, dunno]
    - value: interest 0.38, valence 0.04
      any: [can you explain, could you explain, can someone explain, can anyone explain, please explain,
        care to explain, care to elaborate, can you elaborate, can you tell me, can someone tell me, does anyone know,
        anyone know, anybody know, any idea, any ideas, may i ask, can i ask, mind if i ask, just asking,
        just wondering, genuine question, serious question, honest question, what do you think, tell me more,
        "i'd like to know", "i'd love to know"]
    - value: fear 0.22, interest 0.14, sadness 0.1, valence -0.2
      any: ["i didn't know what", "i didn't know how", "i didn't know where", "i didn't know whether",
        "i didn't know if"]
    - value: interest 0.34, surprise 0.12, valence -0.08
      any: [i misread, i misunderstood, no fucking clue, no fucking idea, "i don't know if", "i don't know whether"]
  realizing:
    doc: Said by one who has just learnt something.
    is: [formula]
    kind: surprise
    entries:
    - value: surprise 0.44, interest 0.12, valence 0
      any: [had no idea, had no clue, "i didn't know", "didn't even know", "didn't realize", "didn't realise",
        "hadn't realized", "hadn't realised", never realized, never realised, never knew, never noticed,
        "didn't even notice", never thought of, never thought about, "hadn't thought of", "didn't think of",
        never occurred to, just realized, just realised, just noticed, just found out, just learned, today i learned,
        news to me, who knew, learn something new, "didn't expect", "wasn't expecting", "didn't see that coming",
        wait what, "wait, what", oh wait, that explains, now i get it, now i see, now i understand, oh i see, ah i see,
        come to think of it, crazy how, oh my, ohhh]
    - value: surprise 0.24, interest 0.08, valence 0
      any: [totally forgot, completely forgot, almost forgot, i forgot about, no wonder, "wouldn't be surprised",
        all this time, this whole time, i always thought, i thought it was, i thought that was, i thought this was,
        i thought you were]
  realization:
    doc: Coming to know.
    is: [novelty]
    entries:
    - value: surprise 0.38, interest 0.14, valence 0
      any: [realize, realise, realization, realisation]
  asking-back:
    doc: Said by one who wants to be sure of having understood.
    is: [formula]
    kind: curiosity
    entries:
    - value: interest 0.34, surprise 0.14, valence 0
      any: [are you saying, are you sure, are you telling me, is it just me, am i the only one,
        what are you talking about, what you mean by, how is that possible, how is this possible, how is that even,
        how does that work, what does that have to do with, since when]
    - value: interest 0.34, surprise 0.12, valence 0
      any: [my question is, i have a question, quick question, what do you make of, do you mean, did you mean, how come,
        what gives]
    - value: interest 0.38, valence 0.04
      any: [please elaborate, could you elaborate, would you mind explaining]
  disagreeing:
    doc: Said by one who objects.
    is: [formula]
    kind: disapproval
    entries:
    - value: anger 0.38, disgust 0.06, valence -0.36
      any: ["that's not true", "that isn't true", simply not true, just not true, "that's not the point", not the point,
        miss the point, "i don't believe you", "i don't buy it", "i don't buy that", beg to differ, i disagree,
        "you're wrong", dead wrong, plain wrong, flat out wrong, makes no sense, make zero sense, "doesn't make sense",
        "doesn't make any sense", "doesn't even make sense", "doesn't work like that", "doesn't work that way",
        not how it works, not how that works, hell no, "you can't just", "you don't get to", speak for yourself,
        keep dreaming, "don't hold your breath", please stop, stop trying to, stop acting, stop pretending,
        stop spreading, stop saying, stop telling, nobody likes you, do your research, educate yourself, learn to read,
        "you clearly don't", "you obviously don't", you have no idea what, call bs]
    - value: anger 0.3, valence -0.26
      any: ["no it's not", "no, it's not", "no it isn't", "no, it isn't", "no it doesn't", "no, it doesn't",
        "no that's not", "no, that's not", misinformed]
    - value: anger 0.16, valence -0.16
      any: ["that's the problem", "no, thanks", unpopular opinion, "can't relate", "doesn't count", "don't be silly"]
    - value: anger 0.31, valence -0.26
      any: ["there's no way", irrelevant]
    - value: anger 0.32, valence -0.26
      any: [nope, no thanks]
    - value: anger 0.3, valence -0.28
      any: ["that's no reason", "that's no excuse", "that's on you", "you don't know what you're talking about",
        "don't be ridiculous", "don't be that guy", beside the point, nothing to be proud of, should know better,
        "shouldn't be allowed"]
    - value: anger 0.33, disgust 0.06, valence -0.3
      any: ["i don't think so", not a fan, "that's not what", "that's not how", not gonna happen, not a chance,
        "i don't agree", "don't agree with", "i don't support", "i don't approve", no way in the world, no way would,
        no way will]
    - value: anger 0.2, valence -0.18
      any: [so what if, but so what]
    - value: anger 0.34, disgust 0.06, valence -0.32
      any: ["you're incorrect", not relevant, i object, "you're not helping", how about no, yeah no, um no, uh no,
        lol no, just no, "that's false", completely false, not buying it]
  caring:
    doc: Said to comfort or to wish well.
    is: [formula]
    kind: tenderness
    entries:
    - value: joy 0.42, valence 0.46
      any: [stay strong, stay safe, hang in there, keep your head up, chin up, you got this, "you've got this",
        you can do it, you can do this, "i'm here for you", here for you, "we're here for you", "you're not alone",
        take care of yourself, look after yourself, be kind to yourself, feel better soon, get well soon,
        it gets better, it will get better, things will get better, "you'll be fine", "you'll be ok", "you'll be okay",
        "it'll be ok", "it'll be okay", "you'll get there", "you'll get through", keep it up, keep at it,
        rooting for you, praying for you, sending love, sending hugs, all the best, wish you well, wish you the best,
        wish you luck, believe in you, have a good one, happy to help, glad to help, my pleasure, "you're welcome",
        no worries, welcome aboard]
    - value: joy 0.31, valence 0.32
      any: ["don't worry", take it easy, hope this helps, hope that helps]
    - value: joy 0.18, valence 0.22
      any: ["that's okay", "that's ok", take your time]
    - value: joy 0.34, fear 0.08, valence 0.3
      any: [please be careful, be safe, take care now]
    - value: joy 0.32, valence 0.4
      any: [be careful out there, sending a hug]
  assent:
    doc: Said by one who agrees or approves.
    is: [formula]
    entries:
    - value: joy 0.36, valence 0.42
      any: ["you're right", "you're absolutely right", "you're so right", "you're correct", "agreed!",
        "couldn't agree more", "can't agree more", so true, very true, good point, fair point, valid point, well said,
        well put, sounds good, sounds like a plan, works for me, good to know, good to hear, good call, count me in,
        "i'm all for", "i'm with you", amen to that, damn right, hell yeah, hell yes, yes please, just kidding,
        just joking, only joking, looking good, worth it, i agree, i totally agree, "i'm ok with", "i'm okay with",
        "i'm fine with", "i'm cool with", good one]
    - value: joy 0.22, valence 0.28
      any: ["that's true", true that, makes sense, that makes sense, same here, i know right, "you're not wrong",
        seconded, this is the way]
    - value: joy 0.18, valence 0.22
      any: [worth a shot, worth a try]
  wishing:
    doc: Said by one who would like something.
    is: [formula]
    kind: desire
    entries:
    - value: joy 0.32, interest 0.14, sadness 0.14, valence 0.14
      is: [desiring]
      any: [i wish, wish i had, wish we had, wish there was, wish there were]
    - value: joy 0.38, interest 0.14, valence 0.36
      is: [desiring]
      any: ["i'd love to", would love to, "i'd love a", would love a, i want one, i need one, would be nice,
        would be great, would be cool, would be awesome, fingers crossed, "here's hoping", "let's hope"]
  posting-anger:
    doc: Anger as short posts put it.
    is: [feeling, stative, slang]
    kind: anger
    entries:
    - value: anger 0.78, disgust 0.12, valence -0.74
      any: [fumin, ragin, spitting feathers, boils my piss, does my head in, doing my head in, ready to snap]
    - value: anger 0.48, disgust 0.08, valence -0.48
      any: [rant over, end rant, do your job, take the mick, still on hold]
  posting-gloom:
    doc: Low spirits as short posts put them.
    is: [feeling, stative, slang]
    kind: sadness
    entries:
    - value: sadness 0.66, valence -0.66
      any: [in bits, feeling low, feeling down, feeling blue, sad times, sad face, sadface, forever alone,
        crying inside, cry myself to sleep, want to disappear]
    - value: sadness 0.42, valence -0.44
      any: [monday blues, winter blues, holiday blues, post holiday blues, january blues, in my feels, in my feelings,
        sad but true, hit close to home, hits close to home, miss the old, the struggle is real, "can't catch a break",
        no motivation, mentally drained, rough week, bad week, sucks to hear]
    - value: sadness 0.24, valence -0.22
      any: [hits hard, missing out, missed out]
  posting-nerves:
    doc: Nerves as short posts put them.
    is: [feeling, stative, slang]
    kind: anxiety
    entries:
    - value: fear 0.58, valence -0.5
      any: [shitting myself, shitting bricks, freaking out, stressing out, sunday scaries, the jitters, night terrors]
    - value: fear 0.32, valence -0.22
      any: [overthinking, pray for me, send help, squeaky bum time, nail biter, nail biting, first day nerves,
        exam stress, results day]
  posting-cheer:
    doc: Good spirits as short posts put them.
    is: [feeling, stative, slang]
    kind: happiness
    entries:
    - value: joy 0.58, valence 0.68
      any: [good vibes, positive vibes]
    - value: joy 0.56, valence 0.68
      adj: [blessed]
    - value: joy 0.66, valence 0.74
      any: [feeling blessed, buzzin, good times, happy days, happy place, love life, loving life, living my best life,
        living the dream, life is good, best day ever, made my day, made my night, cloud nine, friday feeling, feelgood,
        crying with laughter, cracking up]
    - value: joy 0.36, valence 0.46
      any: [stay positive, monday motivation, treat yourself, treat myself, besties, self love, self care, proud moment]
    - value: joy 0.36, valence 0.46
      any: [some me time, my me time]
    - value: joy 0.55, valence 0.6
      any: ["i'm buzzing", still buzzing, so buzzing, "we're buzzing", buzzing about, buzzing to]
      adj: [buzzing]
