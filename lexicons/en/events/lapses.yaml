# Further things people blame themselves for or would rather hide.
classes:
  letting-others-down:
    doc: Failing or hurting those close.
    is: [blunder]
    entries:
    - value: guilt 0.52, shame 0.24, sadness 0.2, valence -0.54
      any: [let <me> parents down, let <me> family down, let <me> team down, disappoint <me> parent,
        disappoint <me> mother, disappoint <me> father, disappoint <me> family, lie to <me> parent, lie to <me> mother,
        lie to <me> father, lie to <me> mom, lie to <me> dad, steal from <me> parent, steal from <me> mother]
    - value: guilt 0.38, shame 0.18, sadness 0.1, valence -0.4
      any: [say something hurtful, speak too soon, get carried away, overreact, jump to conclusions,
        blame * wrong person, give away * secret, spill the beans, let it slip, ruin * surprise, spoil * surprise]
    - value: guilt 0.19, shame 0.09, sadness 0.05, valence -0.2
      any: [go too far]
    - value: guilt 0.26, shame 0.16, fear 0.06, valence -0.26
      any: [without paying, fare dodge, dodge * fare, dine and dash, fake id, crib notes, keep * secret from,
        not tell * truth, leave * unattended,
        text while driving, fall asleep at work, fall asleep in class, do nothing all day, waste * day, laze]
  things-to-hide:
    doc: Marks of low standing and social slips.
    is: [exposure]
    entries:
    - value: shame 0.42, sadness 0.16, valence -0.46
      any: [black sheep, criminal record, mugshot, bad reputation, fall from grace, skeleton in * closet, dirty secret,
        stigmatize, stigmatise, name and shame]
    - value: sadness 0.22, shame 0.18, anger 0.08, valence -0.34
      any: [stigma]
    - value: shame 0.28, guilt 0.08, sadness 0.08, valence -0.28
      any: [ask for money, borrow money, beg for money, could not pay, unable to pay, not have enough money,
        check * bounce, cheque * bounce, held back a year, remedial, out of * depth, not fit in, conspicuous,
        awkward silence]
    - value: shame 0.2, surprise 0.06, joy 0.04, valence -0.12
      any: [mismatched, wrong shoes, wrong bus, wrong classroom, wrong bathroom, wrong number, butt dial, pocket dial,
        autocorrect, hiccup, hiccups, hickey, break wind, pass gas, pass wind, unzipped, wedgie, pratfall, blooper]
    - value: shame 0.2, disgust 0.12, valence -0.2
      any: [dirty laundry]
