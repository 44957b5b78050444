# What the reader of a headline feels at words of government and dispute. The values are model-labelled.
classes:
  news-quarrel:
    doc: Anger, criticism and dispute.
    entries:
    - value: anger 0.52, disgust 0.2, sadness 0.14, surprise 0.12, fear 0.12, valence -0.5
      any: [uproar, outcry, furor, furore]
    - value: anger 0.32, disgust 0.15, surprise 0.1, sadness 0.08, fear 0.04, valence -0.32
      any: [slam, condemn, denounce, hit out, rebuke, assail, bash, berate, tirade, scold, lambaste]
      verb: [blast]
    - value: anger 0.22, disgust 0.09, surprise 0.08, sadness 0.08, valence -0.24
      any: [criticize, criticise, criticism, critic, complain, backlash, under fire, flak, chide, fault]
    - value: anger 0.32, disgust 0.24, sadness 0.14, surprise 0.12, valence -0.4
      any: [insult, mock, ridicule, taunt, snub, boo, heckle]
      adj: [offensive]
    - value: anger 0.25, sadness 0.1, fear 0.08, surprise 0.08, disgust 0.06, valence -0.28
      any: [row, feud, dispute, spat, quarrel, rift, squabble, wrangle, spar, argue, controversy, controversial,
        showdown, confront, divide, infighting, war of words]
    - value: anger 0.32, fear 0.16, sadness 0.14, surprise 0.07, disgust 0.06, valence -0.3
      any: [protest, protester, protestor, boycott, walkout, demonstrator, picket, on strike, dissent]
    - value: anger 0.42, fear 0.42, sadness 0.28, disgust 0.14, surprise 0.1, valence -0.58
      is: [aggression]
      any: [riot, rioter, rioting, unrest, brawl]
    - value: anger 0.2, sadness 0.12, surprise 0.12, disgust 0.06, fear 0.05, valence -0.24
      any: [ban, block, veto, reject, refuse, prohibit, censor, censorship, outlaw, revoke, restrict, restriction,
        rebuff, blacklist]
      verb: [bar]
    - value: anger 0.15, surprise 0.1, sadness 0.07, disgust 0.06, valence -0.17
      any: [deny, denial, dismiss, defy, ignore, resist, dodge, downplay, hit back]
    - value: anger 0.22, fear 0.22, sadness 0.12, surprise 0.06, disgust 0.06, valence -0.3
      any: [sanction, crackdown, crack down, embargo, trade war, purge, regime]
    - value: anger 0.11, surprise 0.06, fear 0.06, valence -0.09
      any: [demand, insist, challenge, defend, opposition, rival, opponent, impose, curb, limit]
      verb: [force]
    - value: surprise 0.06, fear 0.05, anger 0.05, joy 0.04, valence 0
      any: [urge, call for, push, seek, debate, question, claim, lobby, petition]
      verb: [press]
    - value: joy 0.1, surprise 0.08, anger 0.07, fear 0.06, valence 0.05
      any: [vow, pledge, promise]
    - value: disgust 0.48, anger 0.26, surprise 0.16, sadness 0.12, valence -0.52
      any: [filthy, vomit, feces, sewage, stench, maggot, cannibal]
    - value: disgust 0.25, anger 0.12, surprise 0.1, sadness 0.08, fear 0.06, valence -0.28
      any: [dirty, rat, cockroach, urine, rotten, stink, smell, toilet, mold, infestation]
    - value: anger 0.26, disgust 0.22, surprise 0.14, sadness 0.08, valence -0.36
      any: [idiot]
    - value: anger 0.5, disgust 0.2, sadness 0.14, surprise 0.12, fear 0.1, valence -0.48
      any: [spark * outrage, spark * anger, spark * fury, draw * ire, draw fire, vendetta, avenge]
    - value: anger 0.3, disgust 0.15, surprise 0.1, sadness 0.08, fear 0.04, valence -0.3
      any: [castigate, excoriate, chastise, admonish, rail against, rail at, rip into, tear into, lay into, take aim,
        take * swipe, swipe at, fire back, strike back, lash back, blistering, broadside, diatribe, condemnation,
        denunciation, criticized, come under fire, take * heat, face * criticism, point * finger, finger pointing,
        trade * barbs, barb, jab, mudslinging, attack ad, smear campaign, name calling, call out, disparage, belittle,
        deride, discredit, malign, badmouth, diss, skewer]
    - value: anger 0.3, disgust 0.28, surprise 0.16, sadness 0.12, fear 0.03, valence -0.4
      any: [insulting, disrespect, derogatory, blasphemy, blasphemous, sacrilege, jeer, shun, ostracize, brag, gloat,
        scandalous, coward]
    - value: anger 0.22, sadness 0.11, fear 0.07, surprise 0.07, disgust 0.06, valence -0.24
      any: [at odds, at loggerheads, lock horns, bicker, bickering, discord, disagreement, friction, fray, schism,
        faction, divisive, divided, polarize, polarise, contentious, stand off, face off, faceoff, confrontation,
        power struggle, tug of war, turf battle, legal fight, price war, bidding war, fall out, falling out, flap, fuss,
        brouhaha, ruckus, tiff, rivalry, nemesis, adversary, partisan, sever ties, cut ties]
    - value: anger 0.28, fear 0.14, sadness 0.14, surprise 0.08, disgust 0.06, joy 0.02, valence -0.28
      any: [general strike, hunger strike, go on strike, strike action, industrial action, walk out, walk off, stoppage,
        lockout, sit in, demonstration, protest march, rally against, march against, take to * street, mass protest,
        anti war, antiwar, dissident, civil disobedience, barricade, disobey, revolt against, no confidence]
    - value: anger 0.17, sadness 0.13, surprise 0.13, disgust 0.05, fear 0.03, valence -0.22
      any: [turn down, turn away, vote down, strike down, rule out, rule against, rejection, refusal, balk, nix,
        scuttle, scupper, shelve, rescind, repeal, annul, nullify, forbid, prohibition, banned, barred, exclude,
        exclusion, ineligible, off limits, moratorium, clampdown, clamp down, filibuster, overrule, hamper, hinder,
        impede, interfere, roadblock, bureaucracy, ration, quota, deprive, disown]
    - value: anger 0.26, disgust 0.24, surprise 0.2, sadness 0.06, fear 0.02, joy 0.02, valence -0.32
      any: [fool, moron, lunatic]
    - value: disgust 0.44, surprise 0.26, anger 0.1, sadness 0.06, fear 0.04, valence -0.32
      any: [excrement, faeces, poop, poo, dung, manure, urinate, defecate, fart, puke, sludge, slime, carcass, roadkill,
        entrails, rotting, putrid, rancid, odor, odour, stinky, smelly, filth, grime, gory, sewer, landfill, litter,
        dog meat, horse meat, slaughterhouse]
    - value: anger 0.2, surprise 0.12, disgust 0.1, sadness 0.1, fear 0.04, valence -0.24
      any: [boast, taunting, pander, bribed, snubbed, rejected, blamed, accused, disputed, contested, shrug off,
        brush off, brush aside, play down, turn * back on, turn * blind eye, wash * hands, pass * buck, drag * feet,
        stay away, skip, no show, evade, sidestep, circumvent, bypass, exaggerate, overstate, hype, contradict,
        dispute * claim, take issue, cry foul, whine, pushback, push back against, favoritism, paparazzi, tabloid]
  news-politics:
    doc: Government, elections and diplomacy.
    entries:
    - value: surprise 0.08, anger 0.05, fear 0.05, joy 0.04, sadness 0.04, disgust 0.03, valence -0.02
      any: [election, vote, voter, ballot, candidate, campaign, referendum, primary, caucus, runoff, run off, midterm,
        electoral, polling, incumbent, constituency, politics, political, politician, parliament, senate, senator,
        congress, congressman, cabinet, government, minister, governor, mayor, policy, regulation, regulator, regulate,
        mandate, amendment, constitution, budget, coalition, lobbying, agenda, rhetoric]
    - value: surprise 0.18, joy 0.16, fear 0.02, valence 0.16
      any: [run for president, presidential bid, presidential run, enter * race, join * race, front runner, frontrunner,
        candidacy, endorsement, sworn in, swear in, inaugurate, inauguration, take office, take * helm, new leader,
        new chief, successor, appointment, promote, promotion, second term, reelect, reelection, re election, tapped,
        coronation]
    - value: joy 0.4, surprise 0.26, anger 0.02, fear 0.02, sadness 0.02, valence 0.38
      any: [landslide victory, landslide win, win * election, election victory, election win, win * majority,
        win * seat, sweep to power]
    - value: surprise 0.26, sadness 0.2, anger 0.12, fear 0.08, disgust 0.04, joy 0.02, valence -0.2
      any: [impeached, toppled, depose, unseat, dethrone, forced out, force out, kick out, kicked out, thrown out,
        stand down, bow out, call it quits, demote, demotion, dismissal, firing, sacking, sacked, shake up, shakeup,
        reshuffle, defect to, defection, defector, lame duck, recount, hung parliament, fall from grace, downfall,
        strip of, stripped of, leadership crisis]
    - value: joy 0.32, surprise 0.16, fear 0.04, sadness 0.03, anger 0.02, valence 0.36
      any: [peace talks, peace talk, peace plan, peace process, peace accord, peace pact, peace treaty, peace agreement,
        peacemaker, olive branch, detente, rapprochement, mend * ties, mend * fences, restore * ties, normalize * ties,
        resume * talks, talks resume, reach * deal, reach * agreement, strike * deal, seal * deal, sign * deal,
        sign * pact, power sharing, unity government, common ground, bury the hatchet, make up with, lift * sanction,
        lift * ban, lift * embargo, end * strike, reunification, reunify]
    - value: joy 0.13, surprise 0.09, fear 0.04, anger 0.02, sadness 0.02, valence 0.13
      any: [diplomacy, diplomat, envoy, ambassador, dialogue, mediate, mediator, mediation, negotiator, consensus,
        bipartisan, ratify, handshake, state visit, delegation, collaborate, collaboration, team up, join forces,
        green light, go ahead, clear * way, pave * way, greenlight, authorize, uphold, initiative, overhaul, modernize,
        rethink, transparency, accountability, backing, commitment]
    - value: joy 0.22, surprise 0.1, anger 0.06, sadness 0.06, fear 0.04, disgust 0.02, valence 0.22
      any: [human rights, civil rights, equal rights, free speech, press freedom, equal pay, minimum wage, living wage,
        tolerance, diversity, inclusion, inclusive, empowerment, emancipation, liberation, solidarity, dignity,
        citizenship, literacy, suffrage, democratize]
    - value: anger 0.14, fear 0.14, sadness 0.12, disgust 0.06, surprise 0.06, valence -0.22
      any: [illegal immigration, border fence, border wall, border crisis, immigration raid, influx, overstay,
        travel ban, watch list, watchlist, no fly list, profiling, rendition, rogue, axis of evil, isolate, isolation,
        hardline, hard line, hardliner, failed state, power grab]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: anger 0.52, disgust 0.2, sadness 0.14, surprise 0.12, fear 0.12, valence -0.5
  any: [anger, angry, outrage, fury, furious, rage, enrage, infuriate, ire, wrath, fume]
- value: anger 0.32, disgust 0.15, surprise 0.1, sadness 0.08, fear 0.04, valence -0.32
  any: [lash out, decry, rant]
- value: anger 0.22, disgust 0.09, surprise 0.08, sadness 0.08, valence -0.24
  any: [complaint, irk, frustrate, frustration, disapprove]
- value: anger 0.32, disgust 0.24, sadness 0.14, surprise 0.12, valence -0.4
  any: [offend, humiliate, humiliation, scorn]
- value: anger 0.15, surprise 0.1, sadness 0.07, disgust 0.06, valence -0.17
  any: [oppose, defiant, disagree]
- value: disgust 0.48, anger 0.26, surprise 0.16, sadness 0.12, valence -0.52
  any: [disgust, disgusting, vile, sickening, gross, repulsive, appalling, despicable]
- value: disgust 0.25, anger 0.12, surprise 0.1, sadness 0.08, fear 0.06, valence -0.28
  any: [nasty, ugly, garbage, trash, waste]
- value: anger 0.26, disgust 0.22, surprise 0.14, sadness 0.08, valence -0.36
  any: [stupid, ridiculous, absurd, dumb, outrageous, unfair, unacceptable, reckless, irresponsible, incompetent,
    insane]
- value: anger 0.5, disgust 0.2, sadness 0.14, surprise 0.12, fear 0.1, valence -0.48
  any: [outraged, angered, enraged, irate, livid, incensed, seethe, seething, indignation, indignant, up in arms, rile,
    inflame, resentment, resent, bitter, bitterness, animosity, acrimony, hostility, vitriol, vengeance, grudge,
    tantrum, outburst, disgruntled, fed up, defiance]
- value: anger 0.3, disgust 0.15, surprise 0.1, sadness 0.08, fear 0.04, valence -0.3
  any: [lambast, deplore, scathing, bemoan]
- value: anger 0.3, disgust 0.28, surprise 0.16, sadness 0.12, fear 0.03, valence -0.4
  any: [disrespectful, rude, insensitive, tasteless, inappropriate, demeaning, affront, sneer, spurn, contempt, disdain,
    arrogant, arrogance, smug, selfish, callous, heartless, shameless, disgraceful, deplorable, reprehensible,
    abhorrent, repugnant, immoral, unconscionable, inexcusable, travesty, egregious, cowardly]
- value: anger 0.22, sadness 0.11, fear 0.07, surprise 0.07, disgust 0.06, valence -0.24
  any: [heated, combative]
- value: anger 0.28, fear 0.14, sadness 0.14, surprise 0.08, disgust 0.06, joy 0.02, valence -0.28
  any: [discontent]
- value: anger 0.17, sadness 0.13, surprise 0.13, disgust 0.05, fear 0.03, valence -0.22
  any: [objection, object to, red tape]
- value: anger 0.26, disgust 0.24, surprise 0.2, sadness 0.06, fear 0.02, joy 0.02, valence -0.32
  any: [foolish, idiotic, stupidity, ludicrous, preposterous, nonsense, farce, lunacy, madness, deranged, delusional,
    clueless, ignorant, ignorance, inept, incompetence, pathetic, laughable, crass, tacky, obnoxious, annoying, annoy,
    irritate, nuisance]
- value: disgust 0.44, surprise 0.26, anger 0.1, sadness 0.06, fear 0.04, valence -0.32
  any: [foul, revolting, nauseating, grotesque, rubbish]
- value: anger 0.2, surprise 0.12, disgust 0.1, sadness 0.1, fear 0.04, valence -0.24
  any: [unapologetic, unrepentant, stubborn, obstinate, gripe, grumble, unfairly, one sided, elitist, intrusive]
- value: joy 0.32, surprise 0.16, fear 0.04, sadness 0.03, anger 0.02, valence 0.36
  any: [goodwill]
- value: joy 0.13, surprise 0.09, fear 0.04, anger 0.02, sadness 0.02, valence 0.13
  any: [diplomatic, okay, reassure, assure]
- value: joy 0.22, surprise 0.1, anger 0.06, sadness 0.06, fear 0.04, disgust 0.02, valence 0.22
  any: [empower, fairness]
- value: anger 0.14, fear 0.14, sadness 0.12, disgust 0.06, surprise 0.06, valence -0.22
  any: [pariah]
