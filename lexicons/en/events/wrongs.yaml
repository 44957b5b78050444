# Wrongs that people do to one another in everyday life.
classes:
  everyday-deceit:
    doc: Lies and tricks.
    is: [wrongdoing]
    entries:
    - value: anger 0.46, disgust 0.26, sadness 0.18, valence -0.6
      any: [lie to, lie about, tell * lie, lie to * face, deceive, deceit, deception, dupe, swindle, defraud, catfish,
        gaslight, gaslighting, under false pretences, under false pretenses]
    - value: anger 0.34, disgust 0.2, sadness 0.08, valence -0.48
      any: [mislead, manipulate, trick * into, dishonesty, falsehood, hoodwink, string <someone> along,
        trick <me-or-us>, con <me-or-us>, lead <me-or-us> on]
      noun: [lie]
    - value: anger 0.2, disgust 0.14, valence -0.3
      any: [manipulation, falsify, fabricate]
    - value: anger 0.2, disgust 0.1, valence -0.28
      any: [fib, make * excuse, make up * story, hide the truth, withhold, conceal, feign, half-truth, play * trick on,
        hide it from <me>, hide things from <me>, keep it from <me>, keep things from <me>]
    - value: anger 0.09, disgust 0.06, valence -0.12
      is: [association]
      any: [pretend, sneak, secretly, on the sly, bluff, exaggerate, ulterior]
    - value: anger 0.42, disgust 0.28, sadness 0.1, valence -0.55
      any: [cheat, cheating, cheater, plagiarize, plagiarise, plagiarism, copy * homework, copy * answer, copy * work,
        forge * signature]
  personal-betrayal:
    doc: Infidelity and broken trust.
    is: [wrongdoing]
    entries:
    - value: anger 0.55, sadness 0.42, disgust 0.3, surprise 0.1, valence -0.75
      any: [betray, betrayal, cheat on, unfaithful, infidelity, have * affair, stab * in the back, backstab,
        backstabbing, double-cross, break * trust, abuse * trust, sleep with * best friend, throw * under the bus]
    - value: anger 0.46, disgust 0.22, sadness 0.18, valence -0.56
      any: [spread * rumor, spread * rumour, spread * lie, badmouth, bad-mouth, slander, speak ill of, talk badly about,
        gossip about, tell <possessive> secret, tell <person> <possessive> secret, tell <person> a secret,
        reveal * secret, turn against, behind <possessive> back, rat <someone> out]
    - value: anger 0.32, disgust 0.24, sadness 0.18, valence -0.46
      any: [adultery, adulterous, extramarital, see someone else, seeing another woman, seeing another man,
        seeing another girl, seeing another guy, homewrecker]
    - value: anger 0.16, disgust 0.14, interest 0.06, valence -0.22
      any: [gossip, backbite, tattle, blab]
  broken-promises:
    doc: Letting people down and keeping them waiting.
    is: [wrongdoing]
    entries:
    - value: anger 0.44, sadness 0.28, disgust 0.08, valence -0.54
      any: [break * promise, broken promise, go back on * word, not keep * promise, not keep * word, empty promise,
        renege, be stood up, get stood up, bail on, flake on, leave * in the lurch, leave * stranded,
        break <possessive> word, stand <me-or-us> up, ditch <me-or-us>]
    - value: anger 0.4, sadness 0.1, valence -0.42
      any: [not show up, not turn up, never turn up, fail to show, cancel * last minute, late again, always late,
        hour late, not pay * back, never pay * back, make <me-or-us> wait]
      noun: [no-show]
    - value: anger 0.2, sadness 0.1, valence -0.24
      any: [come late, turn up late, show up late, owe <me-or-us>]
  unfair-treatment:
    doc: Injustice and false blame.
    is: [wrongdoing]
    entries:
    - value: anger 0.56, sadness 0.18, disgust 0.18, valence -0.62
      any: [falsely accuse, wrongly accuse, unjustly accuse, false accusation, wrongly blame, accuse <me>, blame <me>,
        be blamed for, get blamed, put the blame on, scapegoat, treat * unfairly, treat * unjustly, take * credit for,
        steal <possessive> idea, call <me> a liar, frame <me-or-us>]
    - value: anger 0.44, disgust 0.24, sadness 0.12, valence -0.52
      any: [injustice, wrongfully, favoritism, favouritism, play favorites, take advantage of <me>,
        be taken advantage of, take * for granted, walk all over, underpay, shortchange]
    - value: anger 0.26, sadness 0.12, valence -0.32
      any: [get away with]
    - value: anger 0.3, sadness 0.08, disgust 0.06, valence -0.36
      any: [accuse, accusation, blame, without good reason, no apparent reason, not <me> fault, not believe <me>,
        deprive, single <someone> out, singled out]
    - value: anger 0.21, sadness 0.06, disgust 0.04, valence -0.25
      any: [exploit]
    - value: anger 0.14, disgust 0.04, valence -0.14
      is: [association]
      any: [deliberately, on purpose, intentionally, knowingly, falsely, insist, refusal, deny, impose]
  everyday-rudeness:
    doc: Shouting, insults and disrespect.
    is: [wrongdoing]
    entries:
    - value: anger 0.52, disgust 0.16, sadness 0.14, fear 0.06, valence -0.58
      any: [yell at, shout at, scream at, swear at, curse at, cuss * out, snap at, insult, name-calling, verbally abuse,
        talk down to, disrespect, give * the finger, slam * door in * face, flip <someone> off, call <someone> names,
        call people names, call each other names, called names]
    - value: anger 0.4, disgust 0.18, sadness 0.16, shame 0.08, valence -0.48
      any: [belittle, condescend, taunt, talk back, hang up on, treat * like dirt, treat * badly, treat * like a child,
        boss <someone> around, boss people around, boss everyone around, order <someone> around, order people around]
    - value: anger 0.3, disgust 0.06, valence -0.32
      any: [interrupt, butt into * conversation, nag, badger <someone>, criticize, criticise, meddle, micromanage,
        mansplain, heckle, barge in, intrude, make * fuss, tell <me> to shut up, none of * business]
    - value: anger 0.21, disgust 0.04, valence -0.22
      any: [interfere]
    - value: anger 0.45, disgust 0.12, valence -0.46
      any: [cut in line, cut in front, jump * queue, queue jump, skip the line, push in front, take * parking spot,
        take * parking space, steal * parking, block * driveway, run * red light, pull out in front, cut <me-or-us> off,
        block <me-or-us> in]
    - value: anger 0.2, disgust 0.14, valence -0.3
      any: [tailgate]
    - value: anger 0.16, valence -0.18
      is: [association]
      any: [honk, contradict, criticism, complain, whine, disturb, jostle, disobey, defy]
    - value: anger 0.4, disgust 0.18, sadness 0.16, shame 0.08, valence -0.48
      any: [patronize <person>, patronise <person>, be patronized, be patronised]
  being-ignored:
    doc: Ignoring, snubbing and neglecting.
    is: [wrongdoing]
    entries:
    - value: anger 0.34, sadness 0.24, fear 0.08, valence -0.42
      any: [ignore, snub, silent treatment, cold shoulder, ghosted, leave * on read, stonewall, unfriend,
        brush <someone> off, ghost <me-or-us>, blow <me-or-us> off]
    - value: anger 0.17, sadness 0.12, valence -0.21
      any: [disregard]
    - value: sadness 0.42, anger 0.3, fear 0.16, disgust 0.14, valence -0.58
      any: [abandon, abandonment, forsake, kick * out of * house, throw * out of * house, desert <me-or-us>]
    - value: sadness 0.34, anger 0.16, fear 0.08, guilt 0.06, valence -0.48
      any: [neglect]
    - value: anger 0.32, disgust 0.16, sadness 0.08, valence -0.42
      any: [negligence, carelessly, carelessness, not lift a finger, shirk, slack off, not pull * weight, freeload,
        mooch, sponge off, leave * mess, dirty dishes, not do * share, not do * part]
    - value: anger 0.14, sadness 0.1, valence -0.18
      is: [association]
      any: [overlook, dismiss, unanswered]
    - value: sadness 0.42, anger 0.3, valence -0.6
      any: [turn <possessive> back on]
  taking-and-spoiling:
    doc: Taking, spoiling or prying into what is another's.
    is: [wrongdoing]
    entries:
    - value: anger 0.48, sadness 0.16, disgust 0.18, fear 0.1, surprise 0.1, valence -0.58
      any: [steal, stolen, pickpocket, shoplift, shoplifting, pilfer, vandalize, vandalise, key <me> car, slash * tire,
        sabotage, take <me> money]
    - value: anger 0.44, disgust 0.08, valence -0.44
      any: [without * permission, without * consent, without consulting, go through <me> things, go through <me> phone,
        read <me> diary, read * diary, invade * privacy, "<person> eat <my> lunch", "<person> eat <my> food",
        eat <my> leftovers, never give * back, refuse to return]
    - value: anger 0.38, disgust 0.08, valence -0.38
      any: [without asking, without telling, without <me> knowledge]
    - value: anger 0.22, disgust 0.06, valence -0.26
      any: [snoop, eavesdrop, spy on, pry, snatch, confiscate, tamper, mess with <me>, take away from <me>,
        against <possessive> will]
      verb: [hog]
    - value: anger 0.24, sadness 0.08, valence -0.32
      any: [forbid]
  noise-nuisance:
    doc: Noise that disturbs.
    is: [wrongdoing]
    entries:
    - value: anger 0.4, valence -0.4
      any: [loud music, blast * music, noisy neighbor, noisy neighbour, too much noise, make * racket, talk loudly,
        constant barking, disturb * sleep, keep <me-or-us> awake, keep <me-or-us> up at night]
    - value: anger 0.18, valence -0.2
      is: [association]
      any: [blare, snore, snoring, car alarm, din, rowdy, ruckus, leaf blower, jackhammer, deafening,
        make too much noise, make so much noise, make a lot of noise, wake <me-or-us> up]
  personal-quarrels:
    doc: Arguments and fallings-out.
    is: [event]
    entries:
    - value: anger 0.44, sadness 0.18, guilt 0.08, valence -0.48
      any: [quarrel, heated argument, get into * argument, have a fight, big fight, huge fight, get into * fight,
        have a row, shouting match, pick * fight, altercation, fall out with, feud, have an argument,
        have a big argument, have a huge argument]
      noun: [falling-out]
    - value: anger 0.38, sadness 0.16, fear 0.1, guilt 0.06, valence -0.44
      any: [argue with]
    - value: anger 0.26, sadness 0.12, valence -0.32
      any: [fight with]
    - value: anger 0.28, sadness 0.08, valence -0.32
      any: [argue, bicker, squabble, confrontation, confront, tiff, wrangle, not on speaking terms, stop speaking to,
        stop talking to, at odds, retaliate]
    - value: anger 0.14, sadness 0.05, valence -0.16
      is: [association]
      any: [argument, disagreement, dispute, misunderstanding, misunderstand, friction, clash, ultimatum, rival]
  everyday-cruelty:
    doc: Bullying and blows.
    is: [wrongdoing]
    entries:
    - value: anger 0.48, sadness 0.26, disgust 0.26, fear 0.16, valence -0.64
      any: [bully, bullying, harass, harassment, mistreat, maltreat, ill-treat, mistreatment, gang up on, cyberbullying,
        be cruel to, be rude to, be nasty to, take it out on, being mean to]
      adj: [mean to <someone>]
      verb: [pick on]
    - value: anger 0.48, fear 0.22, sadness 0.14, disgust 0.14, valence -0.6
      is: [harm]
      any: [beat * up, hit * in the face, punch * in the face, manhandle, throw * at <me>, pull <me> hair,
        punch <me-or-us>, kick <me-or-us>, shove <me-or-us>]
    - value: anger 0.34, fear 0.15, sadness 0.1, disgust 0.1, valence -0.42
      is: [harm]
      any: [slap]
    - value: anger 0.24, fear 0.16, valence -0.3
      is: [harm]
      any: [shove, smack, spank, thrash, whack, scuffle]
      verb: [punch]
  bad-service:
    doc: What customers complain of.
    is: [wrongdoing]
    entries:
    - value: anger 0.5, disgust 0.24, sadness 0.08, valence -0.6
      any: [get ripped off, charge * twice, double charge, refuse * refund, no refund, demand * refund,
        rip <me-or-us> off]
    - value: anger 0.36, sadness 0.12, valence -0.44
      any: [get the wrong order, send the wrong order, bring the wrong order, put * on hold, never hear back,
        out of warranty]
    - value: anger 0.28, sadness 0.08, valence -0.36
      any: [ask for * refund, have to return it, have to send * back, file * complaint, restocking fee, overbook,
        telemarketer, cold call, price hike, raise * rent]
    - value: anger 0.1, valence -0.12
      is: [association]
      any: [call center, call centre, late fee]
