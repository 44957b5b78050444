# Words and idioms that name or cause anger.
classes:
  plain-anger:
    doc: Anger of ordinary strength.
    is: [feeling]
    kind: anger
    entries:
    - value: anger 0.65, disgust 0.1, valence -0.65
      is: [stative]
      any: [angry, angrily, mad at, mad with, get mad, feel mad, anger]
      adj: [angered]
    - value: anger 0.48, valence -0.5
      is: [stative]
      any: [crossly, cross with, heatedly, riled up, temper]
      adj: [cross, heated, riled]
    - value: anger 0.52, valence -0.52
      is: [stative]
      any: [ire]
    - value: anger 0.62, disgust 0.1, valence -0.6
      is: [causative]
      any: [angering, make * mad, rile, rile * up, get * riled up]
      verb: [anger]
    - value: anger 0.38, valence -0.4
      is: [causative]
      any: [provoke, provocation, antagonize, antagonise, goad, inflame, rub * up the wrong way, rub * the wrong way]
    - value: anger 0.7, disgust 0.12, valence -0.7
      is: [stative, slang]
      any: [pissed off, ticked off, hacked off, teed off, cheesed off, browned off, brassed off, narked, ropeable,
        steamed up, big mad]
      adj: [pissed]
    - value: anger 0.7, disgust 0.12, valence -0.7
      is: [causative, slang]
      any: [piss off, piss * off, tick <me> off, hack <me> off, tee <me> off, fuck <me> off]
    - value: anger 0.55, valence -0.55
      is: [stative, idiom]
      any: [hot under the collar, up in arms, on the warpath, bent out of shape, in a temper, in a huff,
        get * dander up, have a bone to pick, lose * patience, out of patience, run out of patience,
        patience * wear thin, temper flare, tempers fray, temper rise, get heated, heated exchange, simmer with,
        in a rage]
    - value: anger 0.66, disgust 0.12, valence -0.68
      is: [stative, slang]
      any: [pissed at, pissed about, pissed that]
    - value: anger 0.6, disgust 0.12, valence -0.62
      is: [stative, slang]
      verb: [pissed]
    - value: anger 0.7, disgust 0.1, valence -0.68
      is: [stative]
      any: [angrier, madder]
    - value: anger 0.55, valence -0.55
      is: [stative]
      any: [snarl at, growl at, rant at]
    - value: anger 0.5, valence -0.52
      is: [stative]
      any: [mad]
  rage:
    doc: Violent anger.
    is: [feeling]
    kind: rage
    entries:
    - value: anger 0.88, disgust 0.15, valence -0.8
      is: [stative]
      any: [furious, fury, livid, irate, rage, apoplectic, wrath, wrathful, seethe, seething, fuming, infuriation]
      adj: [enraged, infuriated, incensed, maddened]
      verb: [fume]
    - value: anger 0.6, valence -0.55
      is: [stative]
      any: [furiously, irately, ragey, rageful, berserk, tantrum, temper tantrum, hissy fit, conniption, rage quit,
        ragequit, road rage, raging]
    - value: anger 0.85, disgust 0.15, valence -0.8
      is: [causative]
      any: [enrage, enraging, infuriate, infuriating, infuriatingly, madden, maddening, maddeningly, rage-inducing]
      verb: [incense]
    - value: anger 0.85, disgust 0.1, valence -0.75
      is: [stative, idiom]
      any: [see red, lose * temper, hit the roof, hit the ceiling, blow a fuse, blow a gasket, fly off the handle,
        fly into a rage, fly into a temper, go ballistic, go berserk, go postal, go apeshit, hopping mad, mad as hell,
        spitting mad, boiling mad, blood * boil, foam at the mouth, fit to be tied, fit of rage, blow <possessive> top]
    - value: anger 0.65, valence -0.6
      is: [stative, idiom]
      any: [lose * rag, flip * lid, flip out, go spare, go off the deep end, throw a fit, pitch a fit, blow up at,
        lash out, bite * head off, jump down * throat, spit the dummy, chuck a wobbly, throw a wobbly, crack the shits,
        breathe fire, spit feathers, on a rampage, lose <possessive> shit, lose <possessive> cool]
    - value: anger 0.85, disgust 0.15, valence -0.8
      is: [causative, idiom]
      any: [make * blood boil, boil * blood, make * see red, boil * piss, send * into a rage]
    - value: anger 0.65, disgust 0.1, valence -0.65
      is: [stative, idiom]
      any: [could * strangle, want to strangle, want to punch, want to slap, want to smack, want to scream,
        feel like screaming, feel like hitting, feel like punching, wring * neck, give * a piece of * mind]
    - value: anger 0.85, disgust 0.15, valence -0.8
      is: [stative, idiom]
      any: ["<person> be incandescent", "<person> be <degree> incandescent"]
    - value: anger 0.7, valence -0.65
      is: [stative, idiom]
      any: [boiling with anger, boil with <rage>]
  annoyance:
    doc: Mild or nagging anger.
    is: [feeling]
    kind: annoyance
    entries:
    - value: anger 0.55, disgust 0.08, valence -0.5
      is: [stative]
      any: [annoyance, irritation, aggravation, exasperation, exasperatedly, irritably]
      adj: [annoyed, irritated, aggravated, exasperated]
    - value: anger 0.42, valence -0.42
      is: [stative]
      any: [miffed, vexation, displeasure, disgruntled, disgruntlement, irritable, irritability, huffy, huffily]
      adj: [irked, peeved, vexed, nettled, displeased]
      noun: [pique]
    - value: anger 0.55, disgust 0.12, valence -0.55
      is: [causative]
      any: [annoy, annoying, annoyingly, irritate, irritating, irritatingly, aggravating, exasperate, exasperating,
        galling]
      verb: [gall]
    - value: anger 0.42, disgust 0.08, valence -0.42
      is: [causative]
      any: [irk, irksome, peeve, pet peeve, pet hate, bugbear, vex, vexing, displease, displeasing, irritant, nuisance,
        pesky, bothersome, rankle, grate on, bug the * out of, bug <me-or-us>]
      verb: [nettle]
    - value: anger 0.48, disgust 0.08, valence -0.48
      is: [causative]
      any: [aggravate]
    - value: anger 0.3, fear 0.08, sadness 0.08, valence -0.35
      is: [causative]
      any: [bother, niggle, niggling, hassle, tiresome, pester]
      verb: [bug, badger]
    - value: anger 0.28, fear 0.15, sadness 0.1, valence -0.35
      is: [stative]
      any: [feel put out, a bit put out]
      adj: [bothered, ruffled]
    - value: anger 0.6, disgust 0.12, valence -0.55
      is: [causative, idiom]
      any: [get on * nerves, get on * last nerve, drive * crazy, drive * mad, drive * nuts, drive * insane,
        drive * up the wall, drive * round the bend, drive * bananas, drive * bonkers, drive * batty,
        drive * to distraction, grind * gears, get up * nose, get on * wick, get on * tits, give * the shits,
        get <possessive> goat, do <possessive> head in]
    - value: anger 0.45, disgust 0.08, valence -0.45
      is: [causative, idiom]
      any: [get under * skin, wind <me> up, test * patience, ruffle * feathers, raise * hackles, set * teeth on edge,
        stick in * craw, pain in the neck, pain in the ass, pain in the arse, pain in the butt, pain in the backside,
        thorn in * side, touch a nerve, hit a nerve, put * nose out of joint, try <possessive> patience,
        push <possessive> buttons]
    - value: anger 0.45, fear 0.12, valence -0.45
      is: [stative, idiom]
      any: ["<person> be wound up", be <degree> wound up, get wound up, all wound up, be <degree> worked up,
        get worked up, get <degree> worked up, all worked up, be <degree> put out, get triggered, be <degree> triggered,
        "<i> be <degree> bitter"]
    - value: anger 0.4, sadness 0.12, valence -0.45
      is: [causative, idiom]
      any: [be a drag, such a drag, be a pain to, be a pain]
    - value: anger 0.5, valence -0.5
      is: [stative, idiom]
      any: [i could scream, could have screamed]
    - value: anger 0.42, valence -0.42
      is: [causative, idiom]
      any: [give <someone> grief]
  ill-temper:
    doc: A bad mood or a quick temper.
    is: [feeling]
    kind: annoyance
    entries:
    - value: anger 0.4, sadness 0.08, valence -0.42
      is: [stative]
      any: [grumpy, grumpily, grumpiness, grouchy, cranky, crabby, testy, testily, tetchy, snappish, stroppy, ratty,
        shirty, narky, peevish, peevishly, petulant, petulance, petulantly, hangry, pissy, snippy, in a strop]
    - value: anger 0.38, disgust 0.08, valence -0.42
      is: [stative]
      any: [bad-tempered, ill-tempered, short-tempered, hot-tempered, quick-tempered, hot-headed, hotheaded, irascible,
        cantankerous, crotchety, surly, ornery, short fuse, bad temper, foul temper, hothead, in a mood, bad-humoured]
    - value: anger 0.35, sadness 0.25, valence -0.45
      is: [stative]
      any: [bad mood, foul mood, moody, moodily, sulk, sulky, sulkily, sullen, sullenly, out of sorts,
        wrong side of the bed, not in the mood, in no mood]
    - value: anger 0.25, interest 0.08, valence -0.25
      is: [stative]
      any: [impatient, impatience, impatiently, antsy]
    - value: anger 0.35, sadness 0.08, valence -0.35
      is: [stative, slang]
      any: [butthurt, salty about, so salty, in a tizzy, knickers in a twist, panties in a bunch]
      adj: [triggered]
    - value: anger 0.35, sadness 0.25, valence -0.45
      is: [stative]
      any: [my bad mood, my bad temper]
    - value: anger 0.32, valence -0.32
      is: [stative]
      any: [bristle at, chafe at, feel salty, get salty, feel bitchy]
  frustration:
    doc: Anger at being blocked or worn down.
    is: [feeling]
    kind: frustration
    entries:
    - value: anger 0.55, sadness 0.22, valence -0.58
      is: [stative]
      any: [frustration, frustratedly]
      adj: [frustrated]
    - value: anger 0.55, sadness 0.18, valence -0.58
      is: [causative]
      any: [frustrate, frustrating, frustratingly]
    - value: anger 0.55, disgust 0.28, sadness 0.12, valence -0.62
      is: [stative, idiom]
      any: [fed up, sick of, sick and tired, sick to death of, sick to the back teeth, have had enough, had enough of,
        have had it with, had it up to here, so done with, so over it, enough is enough]
    - value: anger 0.38, disgust 0.15, sadness 0.15, valence -0.48
      is: [stative, idiom]
      any: [tired of, weary of, last straw, final straw, "can't take * anymore", "can't take * any more",
        "can't deal with"]
    - value: anger 0.42, sadness 0.25, fear 0.15, valence -0.58
      is: [stative, idiom]
      any: ["at * wit's end", at * wits end, end of * tether, end of * rope, bang * head against, at breaking point]
    - value: anger 0.18, sadness 0.18, valence -0.35
      is: [stative]
      any: [hamstrung, stymied]
      adj: [thwarted]
    - value: anger 0.48, sadness 0.2, fear 0.12, valence -0.58
      is: [stative, idiom]
      any: [pull <my> hair out, tear <my> hair out, tear <possessive> hair out, rip <my> hair out, pull out <my> hair]
    - value: anger 0.42, sadness 0.24, valence -0.5
      is: [stative, idiom]
      any: [so done ., "so done !", just done with]
  indignation:
    doc: Anger at a wrong or a slight.
    is: [feeling]
    kind: indignation
    entries:
    - value: anger 0.78, disgust 0.35, surprise 0.12, valence -0.75
      is: [stative]
      any: [up in arms about, outrage]
      adj: [outraged]
    - value: anger 0.75, disgust 0.35, surprise 0.12, valence -0.75
      is: [causative]
      verb: [outrage]
    - value: anger 0.58, disgust 0.2, valence -0.55
      is: [stative]
      any: [indignant, indignation, indignantly, umbrage, take umbrage, aggrieved]
      adj: [affronted]
    - value: anger 0.5, disgust 0.15, sadness 0.18, valence -0.55
      is: [stative]
      any: [take offence, take offense, take exception, feel slighted, take * personally, slighted]
      adj: [offended, insulted, wronged, disrespected]
    - value: anger 0.45, disgust 0.2, sadness 0.12, valence -0.5
      is: [causative]
      any: [offend, affront]
    - value: anger 0.5, sadness 0.35, disgust 0.12, valence -0.65
      is: [stative]
      any: [feel cheated, feel used, feel wronged, feel robbed, hard done by, feel disrespected, feel insulted]
  disapproval:
    doc: Disapproval and discontent.
    is: [feeling]
    kind: disapproval
    entries:
    - value: anger 0.3, disgust 0.18, sadness 0.08, valence -0.42
      is: [stative]
      any: [disapprove, disapproval, disapproving, disapprovingly, frown upon, frown on, take a dim view,
        take issue with, have a problem with, object to]
    - value: anger 0.32, sadness 0.25, valence -0.5
      is: [stative]
      any: [dissatisfied, dissatisfaction, discontent, discontented, discontentment, unsatisfied, disaffected, unamused,
        unhappy with]
    - value: anger 0.42, disgust 0.35, sadness 0.15, valence -0.55
      is: [stative]
      any: [deplore, decry]
  resentment:
    doc: Anger kept alive.
    is: [feeling]
    kind: resentment
    entries:
    - value: anger 0.58, disgust 0.15, sadness 0.18, valence -0.6
      is: [stative]
      any: [resent, resentful, resentfully, resentment, rancour, rancor, rancorous, grudge, hold a grudge,
        bear a grudge, acrimony, acrimonious, bad blood, ill will, ill feeling, never forgive]
      adj: [embittered]
    - value: anger 0.35, sadness 0.28, valence -0.48
      is: [stative]
      any: [bitter about, feel bitter, sore about, sore at, hard feelings, grievance, chip on * shoulder,
        hold * against <me>]
    - value: anger 0.42, sadness 0.25, valence -0.52
      is: [stative]
      any: [bitterness]
    - value: anger 0.22, sadness 0.15, valence -0.35
      is: [stative]
      any: [bitterly, grudging, grudgingly, begrudgingly]
    - value: anger 0.26, sadness 0.16, valence -0.4
      is: [stative]
      any: [bitter]
    - value: anger 0.42, sadness 0.25, valence -0.5
      is: [causative]
      any: [embitter]
    - value: anger 0.55, disgust 0.12, valence -0.55
      is: [stative]
      any: [vengeful, vengefully, vengeance, revengeful, vindictive, vindictiveness, spiteful, spitefully,
        get even with, out for blood, settle the score]
    - value: anger 0.45, disgust 0.12, valence -0.45
      is: [stative]
      any: [revenge]
    - value: anger 0.42, disgust 0.15, valence -0.48
      is: [stative]
      any: [pure spite, bitter and twisted]
  envy:
    doc: Wanting what another has.
    is: [feeling]
    kind: envy
    entries:
    - value: anger 0.35, sadness 0.2, valence -0.38
      is: [stative]
      any: [envy, envious, enviously, begrudge, sour grapes]
    - value: anger 0.48, sadness 0.2, valence -0.48
      is: [stative, idiom]
      any: [eaten up with envy]
    - value: interest 0.22, anger 0.12, valence -0.1
      is: [stative]
      any: [covet, covetous]
  jealousy:
    doc: Fear of a rival.
    is: [feeling]
    kind: jealousy
    entries:
    - value: anger 0.4, sadness 0.18, fear 0.1, valence -0.42
      is: [stative]
      any: [jealous, jealousy, jealously, green-eyed monster]
    - value: anger 0.15, fear 0.1, valence -0.25
      is: [stative]
      any: [possessive, possessiveness]
  hatred:
    doc: Hatred and hostility.
    is: [feeling]
    kind: hatred
    entries:
    - value: anger 0.6, disgust 0.32, sadness 0.08, valence -0.75
      is: [stative]
      any: [hate, hatred, h8]
    - value: anger 0.65, disgust 0.6, valence -0.85
      is: [stative]
      any: [detest, detestation, hate * guts]
    - value: anger 0.48, disgust 0.42, valence -0.7
      is: [causative]
      any: [hateful, detestable]
      adj: [hated, detested]
    - value: anger 0.45, disgust 0.15, fear 0.1, valence -0.55
      is: [stative]
      any: [hostile, hostility, animosity, animus, enmity, antagonism, antagonistic, antipathy, malice, belligerent,
        venomously, vitriol, vitriolic, no love lost, have it in for]
    - value: anger 0.5, disgust 0.42, sadness 0.25, valence -0.68
      is: [stative, idiom]
      any: ["can't stand", "couldn't stand", "can't abide", "couldn't abide", "can't tolerate", "can't be doing with",
        "can't bear", "couldn't bear"]
