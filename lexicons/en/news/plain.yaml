# Words and set phrases that leave the reader of a headline cold.
classes:
  news-plain:
    doc: Words whose everyday feeling does not reach the reader of a headline.
    entries:
    - value: none
      any: [party, news, ex, has been, night, issue, share price, truck, operation, like, throw, hard, late, driving,
        anymore, traffic, boss, manager, highway, "yes", duty, exactly, appear, abroad, heavy, heights, friday, monday,
        notice, generic, publicly, repeatedly, professional, fast, quick, grab, throat, neck, airplane, drag, bin, fly,
        bull, raw, snap, drain, colleague, neighbor, neighbour, grandmother, grandfather, aging, ageing, memory, guess,
        worth, gone, ought, in public, immediately, somehow, limited, oversight, bathroom, motorbike, brakes, ladder,
        stiff, interest in, interest, right on, sit down, thanks to, need to know, look into, explanation,
        tell * secret, another woman, change * rules, moody, swift, fine, kick, break, search for, press release,
        press conference, white house, supreme court, high court, security council, social security, wall street,
        chief executive, attorney general, secretary general, real estate, hedge fund, mutual fund, private equity,
        home page, free agent, free kick, free throw, lead to, led to, leading to, face value, in charge, take charge,
        case study, as well, special envoy, grand old party, green party, green zone, top official, top aide,
        top general, top court, big deal, deal with, at home, fire department, fire chief, credit card, death valley,
        dead sea, great britain, great lakes, new york, new jersey, new mexico, new orleans, new hampshire, new england,
        new zealand, new delhi, new south wales, papua new guinea, gold coast, ivory coast, golden state, golden gate,
        cape of good hope, first lady, first minister, first quarter, first half, first round, first class, at least,
        poison pill, shooting guard, shooting star, photo shoot, killer whale, killer app, star wars, bank holiday,
        dead heat, sudden death, strike out, think tank, cold call, ban ki moon, ki moon, rolling stone]
    - value: none
      any: [twitter, floored, crossing, means, cross, prompt, green tea, fall season, this fall, next fall, by fall,
        drop by, drop in on, strike * chord, strike * balance, hit * road, hit * market, hit * street, fire up,
        under way, sentence structure, court of appeal, on the record, track record, record label, record company,
        trial run, free trial, field trial, battle of the bands]
    - value: none
      any: [long beach, palm beach]
