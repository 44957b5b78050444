# Rescue, courage and charity.
classes:
  rescue:
    doc: Saving others from harm.
    is: [kindness]
    entries:
    - value: joy 0.38, surprise 0.1, fear 0.06, valence 0.5
      any: [rescue, rescuer, save * life, lifesaver, lifesaving, life-saving, come to the rescue, saviour, savior,
        good samaritan, pull * to safety]
    - value: joy 0.52, surprise 0.25, valence 0.65
      is: [achievement]
      any: [found alive, found safe, safe and sound, alive and well, out of danger, out of the woods]
    - value: joy 0.25, surprise 0.14, fear 0.06, valence 0.35
      is: [achievement]
      any: [survive, unharmed, unhurt, unscathed, uninjured, avert, escape death, cheat death]
    - value: joy 0.35, surprise 0.06, valence 0.55
      any: [hero, heroine, heroic, heroism, heroically, bravery, valour, valor, gallantry, valiant, unsung hero]
    - value: joy 0.1, sadness 0.06, valence 0.14
      is: [association]
      any: [survivor, survival, refuge, haven, safe haven, safeguard, protect, protection, protector, lifeline,
        lifeguard, lifeboat]
    - value: joy 0.3, surprise 0.08, valence 0.46
      any: [save the day, to the rescue, rescue mission, bring * to safety, nurse * back to health, lend a hand,
        helping hand, guardian angel, knight in shining armor, knight in shining armour, selfless act, deliverance,
        salvation]
  charity:
    doc: Giving and volunteering.
    is: [kindness]
    entries:
    - value: joy 0.22, valence 0.42
      any: [donate, donation, philanthropy, philanthropist, philanthropic, benefactor, charitable, altruism,
        altruistic, pay it forward, act of kindness]
    - value: joy 0.12, valence 0.28
      is: [association]
      any: [charity, donor, fundraiser, fundraising, volunteer, humanitarian, aid worker, relief effort, good cause,
        outreach, endowment, crowdfunding, blood drive]
    - value: joy 0.16, valence 0.32
      any: [benevolence, largesse, munificence, alms, almsgiving, bequest, pro bono, nonprofit, non-profit,
        disaster relief, food drive, toy drive, charity run, telethon, organ donor, volunteering,
        give back to * community]
