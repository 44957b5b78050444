# Being caught, mocked, told off or seen at a disadvantage.
classes:
  being-caught:
    doc: Being found out.
    is: [exposure]
    entries:
    - value: shame 0.56, guilt 0.36, fear 0.14, surprise 0.08, valence -0.54
      any: [caught cheating, caught lying, caught stealing, caught copying, caught shoplifting, caught in a lie,
        caught red-handed, caught in the act, caught smoking, catch <me> cheating, catch <me> lying,
        catch <me> stealing, catch <me> copying, catch <me> smoking]
    - value: shame 0.36, guilt 0.2, fear 0.16, surprise 0.08, valence -0.38
      any: [be found out, get busted, walk in on, caught sleeping, caught staring, catch <me> staring,
        catch <me> looking, secret come out, be exposed as, unmask, get called out, find <me-or-us> out,
        catch <me-or-us> out, overhear <me-or-us>, call <me-or-us> out]
    - value: shame 0.18, guilt 0.1, fear 0.08, surprise 0.04, valence -0.19
      any: [get caught]
    - value: shame 0.16, guilt 0.08, fear 0.08, valence -0.16
      is: [association]
      any: [scandal]
  being-mocked:
    doc: Being laughed at or stared at.
    is: [exposure]
    entries:
    - value: shame 0.58, sadness 0.2, anger 0.2, valence -0.58
      any: [laugh at <me>, be laughed at, get laughed at, make fun of <me>, be made fun of, get made fun of, mock <me>,
        ridicule <me>, be mocked, laughing stock, laughingstock, butt of * joke, point and laugh, booed off,
        jeer at <me>, snicker at <me>, class laugh]
    - value: shame 0.3, anger 0.26, sadness 0.14, valence -0.36
      any: [laugh at him, laugh at them, laugh at you]
    - value: shame 0.34, anger 0.26, sadness 0.16, disgust 0.1, valence -0.44
      is: [wrongdoing]
      any: [make fun of, poke fun at, ridicule, call <me> fat, call <me> ugly, call <me> stupid]
    - value: sadness 0.22, shame 0.18, anger 0.08, valence -0.34
      is: [wrongdoing]
      any: [tease <me>]
    - value: shame 0.36, fear 0.14, valence -0.3
      any: [everyone * stare, everybody * stare, everyone look at <me>, all eyes on <me>, whisper about <me>,
        put * on the spot, in front of everyone, in front of everybody, in front of * class, in front of * colleagues,
        in front of others]
    - value: shame 0.24, fear 0.08, valence -0.18
      any: [in front of * friends, in front of * people, in front of * school, in front of * crowd,
        in front of * guests]
    - value: shame 0.26, fear 0.2, anger 0.08, valence -0.22
      any: [stare at <me-or-us>]
    - value: shame 0.15, fear 0.05, valence -0.1
      is: [association]
      any: [publicly, teasing, in front of * audience, center of attention, centre of attention, reputation]
  being-told-off:
    doc: Scoldings and punishments.
    is: [exposure]
    entries:
    - value: shame 0.36, anger 0.24, guilt 0.2, sadness 0.14, valence -0.44
      any: [scold, scolding, reprimand, rebuke, be told off, get told off, berate, chastise, admonish, reproach, chide,
        get yelled at, be criticized, be criticised, upbraid, reprove, tell <me-or-us> off, chew <me-or-us> out,
        lecture <me-or-us>]
      noun: [dressing-down, telling-off]
    - value: shame 0.36, sadness 0.24, guilt 0.18, anger 0.14, fear 0.1, valence -0.5
      any: [expel, expelled, expulsion, suspended from, get suspended, kicked out, thrown out of, asked to leave,
        escorted out, "principal's office", be grounded, get grounded, get detention, written warning]
    - value: fear 0.16, guilt 0.14, shame 0.12, anger 0.12, sadness 0.1, valence -0.32
      is: [association]
      any: [punishment, in trouble, into trouble, disciplinary, probation, caned]
    - value: shame 0.2, fear 0.18, anger 0.16, sadness 0.1, valence -0.4
      any: [tease]
    - value: guilt 0.2, shame 0.19, anger 0.17, fear 0.12, sadness 0.1, valence -0.4
      any: [punish]
  public-mishaps:
    doc: Small disasters with others looking on.
    is: [blunder]
    entries:
    - value: shame 0.66, disgust 0.16, guilt 0.08, valence -0.58
      any: [wet <reflexive>, wet <possessive> pants, wet the bed, wet <possessive> bed, bedwetting, pee <reflexive>,
        pee * pants, soil <reflexive>, poop * pants, shit <reflexive>, make * fool of <reflexive>,
        make an ass of <reflexive>, make a spectacle of <reflexive>, fart in public, fart loudly]
    - value: shame 0.52, surprise 0.1, valence -0.42
      any: [pants * rip, pants * split, trousers * split, split * pants, split * trousers, rip * pants, pants fall down,
        trousers fall down, fly * undone, "<possessive> fly be open", "<possessive> fly open",
        "<possessive> fly be down", zipper be down, wardrobe malfunction, fall flat on * face, faceplant, trip and fall,
        slip and fall, stuck in * teeth, card * declined, spill * on <reflexive>, spill * all over]
    - value: shame 0.46, guilt 0.18, valence -0.4
      any: [faux pas, gaffe, foot in * mouth, say the wrong thing, slip of the tongue, wrong name, send * to the wrong,
        make a scene, cause a scene, speak out of turn, mistake * for someone]
    - value: shame 0.24, surprise 0.06, valence -0.2
      any: [blurt, blurt out, mispronounce, wrong room, trip over, slip on * ice, fall over, underdressed, overdressed,
        out of place, odd one out, voice crack, stomach growl, uninvited guest]
    - value: shame 0.2, fear 0.06, valence -0.14
      any: [bleed through]
  poor-showing:
    doc: Performing badly before others.
    is: [blunder]
    entries:
    - value: shame 0.42, sadness 0.14, guilt 0.1, fear 0.1, valence -0.42
      any: [not know * answer, could not answer, unable to answer, lowest mark, lowest score, lowest grade,
        bottom of the class, worst in * class, perform badly, perform poorly, play badly, own goal, miss * penalty,
        freeze on stage, stumble over * words, sing off key, flub]
    - value: shame 0.24, sadness 0.1, anger 0.08, valence -0.26
      any: [proved wrong, proven wrong, wrong answer]
    - value: shame 0.18, sadness 0.08, valence -0.2
      is: [association]
      any: [underperform, not good enough, inexperience]
    - value: shame 0.42, sadness 0.14, guilt 0.1, fear 0.1, valence -0.42
      any: [score * own goal]
  nakedness-and-looks:
    doc: Nakedness and the state of one's body or clothes.
    is: [exposure]
    entries:
    - value: shame 0.5, surprise 0.14, valence -0.38
      any: [see <me> naked, caught naked, skirt * blow up, bikini * come off, pants down, caught masturbating,
        nude photo, naked photo, strip search]
    - value: shame 0.22, surprise 0.14, fear 0.08, disgust 0.05, valence -0.12
      is: [association]
      any: [naked, nude, nudity, half-naked, undress, topless, private parts, genitals, sweat stain, bad haircut,
        venereal, std]
      noun: [hand-me-down]
    - value: shame 0.1, valence -0.05
      is: [association]
      any: [in rags]
    - value: shame 0.2, fear 0.06, valence -0.14
      any: [in <me> underwear, towel * fall]
