# Mistakes and lapses of one's own, valued as the speaker's.
classes:
  forgetting:
    doc: Forgetting what one owed to others.
    is: [blunder]
    entries:
    - value: guilt 0.52, shame 0.22, sadness 0.12, valence -0.48
      any: [forget * birthday, forget * anniversary, forget * appointment, forget * promise, forget to call,
        forget to feed, forget to pick * up, forget to pay, forget to invite, forget to thank, forget to return,
        forget * meeting, missed * birthday, miss * funeral, miss * wedding]
    - value: guilt 0.3, shame 0.16, fear 0.06, valence -0.3
      any: [slip * mind, miss * appointment, miss * deadline, miss * meeting, forget * homework, forget to lock,
        leave * stove on, leave * door unlocked, oversleep, sleep through * alarm]
    - value: shame 0.46, guilt 0.12, fear 0.1, valence -0.42
      any: [forget * lines, forget * words, forget * lyrics, forget * speech, mind go blank, forget <me> wallet]
    - value: shame 0.2, guilt 0.08, surprise 0.04, valence -0.14
      any: [forget his name, forget her name, forget their name]
    - value: guilt 0.13, shame 0.08, sadness 0.04, valence -0.15
      is: [association]
      any: [misplace, oversight, lose track of time]
    - value: guilt 0.2, shame 0.08, sadness 0.05, valence -0.22
      any: [forget]
  accidents-caused:
    doc: Damage and harm done by mistake.
    is: [blunder]
    entries:
    - value: guilt 0.52, shame 0.22, sadness 0.14, fear 0.08, valence -0.52
      any: [accidentally break, accidentally hit, accidentally hurt, accidentally kill, accidentally delete,
        accidentally kick, accidentally step on, cause * accident, get him into trouble, get her into trouble,
        get them into trouble, get him in trouble, get her in trouble, get them in trouble, let * take the blame]
    - value: guilt 0.38, shame 0.2, fear 0.1, anger 0.08, valence -0.4
      any: [break * vase, break * window, break * plate, break a glass, break the glass, break * toy, break * mug,
        break * teacup, break a cup, break <possessive> cup, break * lamp, scratch * car, dent * car, crash * car,
        wreck * car, damage * car, back into * car, burn * dinner]
    - value: guilt 0.22, shame 0.2, surprise 0.08, valence -0.22
      any: [accidentally, by mistake, inadvertently, unintentionally, mistakenly, unwittingly, without thinking,
        knock over, spill, "didn't mean to", never meant to]
    - value: guilt 0.3, shame 0.26, sadness 0.1, anger 0.06, valence -0.4
      any: [make * mistake, "<me> mistake", slip up, blunder, botch, bungle, goof up, drop the ball, error of judgment,
        error of judgement, bad decision, wrong decision, poor choice, mess it up, mess this up, mess that up,
        mess things up, mess everything up, mess something up, screw it up, screw this up, screw that up,
        screw things up, screw everything up, screw something up]
    - value: guilt 0.14, shame 0.14, anger 0.06, valence -0.24
      is: [association]
      any: [mistake, misjudge, miscalculate, mix-up, lapse, misstep, clumsily, fumble, in haste, impulsively, rashly]
  neglected-duties:
    doc: Not doing what one should.
    is: [blunder]
    entries:
    - value: guilt 0.48, shame 0.14, sadness 0.2, valence -0.46
      any: [not be there for, neglect * duty, neglect * studies, neglect * family, neglect * work, never get to say,
        should have been there, could have prevented, could have done more, fail to help, stand by and watch]
    - value: guilt 0.38, shame 0.14, fear 0.06, valence -0.32
      any: [skip * class, skip * school, skip * lecture, skip * work, skip * church, skip * gym, skip * workout,
        play truant, truancy, play hooky, bunk off, skive, cut class, pretend to be sick, pretend to be ill,
        fake * illness, disobey * parent, break * curfew]
    - value: guilt 0.27, shame 0.16, fear 0.06, valence -0.24
      any: [sneak out]
    - value: guilt 0.22, shame 0.08, fear 0.06, valence -0.22
      any: [procrastinate, procrastination, keep putting off, call in sick, keep quiet about, look the other way,
        break * rule, cancel * plan]
    - value: guilt 0.09, valence -0.03
      is: [association]
      any: [owe]
  overindulgence:
    doc: Eating, drinking or spending too much.
    is: [blunder]
    entries:
    - value: guilt 0.42, shame 0.22, disgust 0.14, valence -0.36
      any: [overeat, overeating, eat too much, binge eat, break * diet, cheat on * diet, pig out, stuff <reflexive>,
        gorge <reflexive>, overindulge, eat * whole cake, overspend, spend too much, gamble away, max out * card,
        start smoking again, fall off the wagon]
    - value: shame 0.36, guilt 0.28, disgust 0.12, valence -0.36
      any: [drink too much, too drunk, get wasted, too much to drink, drunk text, drunk dial, blackout drunk]
    - value: shame 0.18, guilt 0.14, disgust 0.06, valence -0.18
      any: [get drunk]
    - value: guilt 0.16, shame 0.1, disgust 0.05, valence -0.14
      is: [association]
      any: [hangover, hungover, binge, splurge, impulse buy, temptation, gamble, gambling, one-night stand, gain weight,
        put on weight]
  owning-up:
    doc: Sins and their confession.
    is: [association]
    entries:
    - value: guilt 0.4, shame 0.2, valence -0.28
      any: [own up, come clean, on <me> conscience]
    - value: guilt 0.26, shame 0.18, fear 0.08, valence -0.22
      any: [confess]
    - value: guilt 0.22, shame 0.12, valence -0.2
      any: [confession, sin, sinful, sinner, transgression, misdeed, misbehave, wrongdoing, take the blame]
    - value: guilt 0.07, shame 0.06, valence -0.04
      any: [admit, forbidden, in secret]
