# Rescue, courage and charity.
classes:
  rescue:
    doc: Saving others from harm.
    is: [kindness]
    entries:
    - value: joy 0.38, surprise 0.1, fear 0.06, valence 0.5
      any: [rescuer, lifesaving, come to the rescue, pull * to safety]
    - value: joy 0.26, valence 0.4
      any: [savior, saviour]
    - value: joy 0.52, surprise 0.25, valence 0.65
      is: [achievement]
      any: [alive and well, out of the woods]
    - value: joy 0.25, surprise 0.14, fear 0.06, valence 0.35
      is: [achievement]
      any: [uninjured, avert, escape death, cheat death]
    - value: joy 0.35, surprise 0.06, valence 0.55
      any: [gallantry, unsung hero]
    - value: joy 0.1, sadness 0.06, valence 0.14
      is: [association]
      any: [survivor, survival, refuge, haven, safe haven, safeguard, protection, protector, lifeline, lifeguard,
        lifeboat]
    - value: joy 0.3, surprise 0.08, valence 0.46
      any: [save the day, to the rescue, rescue mission, bring * to safety, nurse * back to health, guardian angel,
        knight in shining armor, knight in shining armour, selfless act, salvation]
  charity:
    doc: Giving and volunteering.
    is: [kindness]
    entries:
    - value: joy 0.22, valence 0.42
      any: [philanthropy, philanthropist, philanthropic, benefactor, altruism]
    - value: joy 0.12, valence 0.28
      is: [association]
      any: [donor, fundraiser, fundraising, humanitarian, aid worker, relief effort, good cause, outreach, endowment,
        crowdfunding, blood drive]
    - value: joy 0.16, valence 0.32
      any: [benevolence, largesse, munificence, almsgiving, bequest, pro bono, nonprofit, non-profit, disaster relief,
        food drive, toy drive, charity run, telethon, organ donor, volunteering, give back to * community]
