# Traits of character, bad and good.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-arrogance:
    doc: Conceit and rudeness.
    is: [opinion]
    entries:
    - value: anger 0.38, disgust 0.28, valence -0.5
      any: [condescension, condescendingly, patronizingly, patronisingly, arrogantly, smugly, smugness, haughtily,
        haughtiness, superciliously, superciliousness, pompously, pomposity, pompousness, snobbishness, snobbishly,
        snobbism, snootily]
    - value: anger 0.38, disgust 0.28, valence -0.5
      any: [snootiness, sanctimony, sanctimoniously, sanctimoniousness, egotism, egotist, egotistic, egotistically,
        egoistic, egoistical, egomania, narcissism, overweening, vainglorious, megalomania, megalomaniacal,
        conceitedness]
    - value: anger 0.44, disgust 0.18, sadness 0.08, valence -0.52
      any: [disrespectfully, insolently, impertinently, impolitely, impoliteness, discourtesy, discourteously,
        incivility, unmannerly, ungracious, ungraciously, boorishness, boorishly, loutish]
    - value: anger 0.44, disgust 0.18, sadness 0.08, valence -0.52
      any: [oafish, inconsiderately, inconsiderateness, insensitivity, insensitively, tactlessness, tactlessly,
        ungratefulness, ungratefully, bitchiness, cattiness, pettiness, ungentlemanly]
    - value: anger 0.3, sadness 0.2, disgust 0.1, valence -0.46
      any: [unkindly, unkindness, thoughtlessness, thoughtlessly, unthoughtful, unfriendliness, uncharitable,
        unsympathetically, uncompassionate, unloving, hardhearted, unfeelingly, unthankful, meanly]
    - value: anger 0.24, disgust 0.14, valence -0.32
      any: [whiney, childishness, childishly, immaturity, immaturely, brattish, cockiness, cocksure, presumptuousness,
        presumptuously, officious, imperious, imperiously, bumptious, pigheadedness, bullheaded, obstinacy, obstinately,
        obdurate, intransigent, intransigence]
    - value: anger 0.24, disgust 0.14, valence -0.32
      any: [pushiness, brashness, brazenly, brazenness, temerity, pedantry, pedantically, hypercritical, elitism,
        boastfulness, boastfully, braggadocio, moralizing, moralistic, priggish, overbearingly, shrewish, curmudgeonly,
        persnickety, obstreperous]
      adj: [brazen]
    - value: anger 0.1, disgust 0.07, valence -0.16
      any: [stubbornly, stubbornness, opinionated, overconfidence, fussiness, flippantly, flippancy, glib, glibly,
        cavalierly, undiplomatic, indiscreet, gossipy, cliquish, overprotective, oversensitive, prissy, prudish,
        puritanical, dogmatic, complacent, complacency, overzealous, incorrigible]
  near-villainy:
    doc: Cruelty, deceit and vice.
    is: [opinion]
    entries:
    - value: anger 0.46, disgust 0.42, fear 0.14, sadness 0.1, valence -0.7
      any: [inhumanity, inhumanely, viciousness, viciously, callousness, heartlessness, heartlessly, cruelness, sadism,
        sadist, evilness, evilly, heinousness, heinously, monstrously, malevolently, maliciously, maliciousness]
    - value: anger 0.46, disgust 0.42, fear 0.14, sadness 0.1, valence -0.7
      any: [mercilessly, mercilessness, pitilessly, unmerciful, unmercifully, remorselessly, barbarous, barbarously,
        brutish, nefarious, dastardly, iniquitous, iniquity, meanspirited, sociopathic, psychopathic, tyrannous]
    - value: anger 0.4, disgust 0.32, valence -0.56
      any: [deceitfulness, deceitfully, dishonestly, mendacious, mendacity, hypocritically, disingenuously,
        disingenuousness, insincerity, insincerely, deviousness, deviously, underhand, underhandedly, treacherously,
        perfidy, perfidious, traitorous]
    - value: anger 0.4, disgust 0.32, valence -0.56
      any: [unscrupulously, unethically, immorally, dishonorably, dishonourably, manipulatively, exploitative,
        exploitive, untruthful, untruthfulness, shamelessly, shamelessness, ruthlessly, ruthlessness, untrustworthiness,
        unrepentant, barefaced]
    - value: disgust 0.42, anger 0.3, valence -0.54
      any: [greediness, avarice, rapacious, rapacity, cupidity, venality, stinginess, miserliness, tightfisted,
        cowardliness, spinelessness, pusillanimous, cravenness, baseness]
    - value: disgust 0.42, anger 0.3, valence -0.54
      any: [ignoble, turpitude, sycophantic, sycophancy, obsequious, obsequiously, bootlicking, unctuous, smarminess,
        smarm, servile, disreputable, discreditable, condemnable]
    - value: anger 0.26, disgust 0.14, valence -0.36
      any: [irresponsibility, recklessness, negligently, fecklessness, sloppiness, flakiness, flakey, fickleness,
        indolence, slothfulness, shiftless, heedless, heedlessly, sneakiness, sneakily]
    - value: anger 0.26, disgust 0.14, valence -0.36
      any: [shifty, shadiness, uncivilized, uncivilised, opportunist, opportunism, ungenerous, greedily, flagrant,
        flagrantly, wantonly, undisciplined, fanatical, fanatic, zealotry]
  near-names:
    doc: Terms of abuse.
    is: [insult]
    entries:
    - value: anger 0.6, disgust 0.34, valence -0.7
      any: [fuckhead, chickenshit, pisser]
    - value: anger 0.42, disgust 0.26, valence -0.5
      any: [putz, shmuck, lunkhead, lummox, twirp, troglodyte, schmo, muddleheaded, doltish, buffoonish, clownish,
        thickheaded, gormless, imbecility, idiotically, dumbness, asininity, ignorantly]
      noun: [clod]
    - value: disgust 0.38, anger 0.32, valence -0.5
      any: [ingrate, braggart, gasbag, blabbermouth, prig, churl, yobbo, rotter, bounder, bootlick, lapdog, mountebank,
        poltroon, dastard]
    - value: disgust 0.38, anger 0.32, valence -0.5
      any: [quisling, evildoer, bloodsucker, stinker, homophobe, misogynist, deceiver, betrayer, manipulator, exploiter,
        persecutor, tormentor, harasser]
    - value: anger 0.22, disgust 0.16, valence -0.3
      any: [meany, meddler, nitpicker, pedant, troublemaker, curmudgeon, kook, fruitcake, lazybones, malingerer,
        litterbug, schemer, spammer]
    - value: anger 0.22, disgust 0.16, valence -0.3
      any: [tailgater, scaremonger, fibber, villain, villainess, baddie, faker, bungler, bumbler, wannabee, doormat,
        wimpy, wimpish]
  near-goodness:
    doc: Kindness, courage and wit.
    is: [opinion]
    entries:
    - value: joy 0.36, valence 0.52
      any: [selflessness, selflessly, unselfishness, unselfishly, thoughtfulness, thoughtfully, graciousness,
        magnanimity, magnanimously, kindheartedness, kindliness, warmheartedness, tenderhearted]
    - value: joy 0.36, valence 0.52
      any: [softhearted, generousness, benevolently, beneficent, munificent, altruistically, considerately, saintly,
        gentleness, sweetness, sweetly, warmly, heartfelt]
    - value: joy 0.28, interest 0.05, valence 0.44
      any: [fearlessness, fearlessly, valiantly, valorous, gallantly, braveness, courageousness, lionhearted,
        intrepidity, dauntlessly, nobly, honorably, honourably, fortitude, indefatigable, pluckiness, spunky, gumption,
        moxie]
    - value: joy 0.22, valence 0.36
      any: [amiably, amiability, affably, affability, genially, geniality, cordiality, bonhomie, congeniality,
        companionable, courteously, obligingly, helpfulness, empathic, empathetically, humanely, charitably,
        neighborliness, niceness, vivacity, vivaciously, liveliness, peppy, zestful, gregarious]
    - value: joy 0.12, valence 0.26
      any: [truthfulness, trustworthiness, genuineness, probity, rectitude, loyally, faithfulness, faithfully,
        steadfastness, wholehearted, unflappable, unflinching, tirelessly, untiring]
    - value: joy 0.12, valence 0.26
      any: [diligently, patiently, tactfully, tact, unpretentious, tenacity, resilience, persevere, dependability,
        thoroughness, teamwork, rapport, civility, respectfully]
    - value: joy 0.2, interest 0.12, valence 0.36
      any: [cleverness, resourcefulness, resourcefully, astutely, astuteness, sagacious, perspicacity, perceptiveness,
        perceptively, insightfulness, levelheaded, ingeniously, inventiveness]
    - value: joy 0.2, interest 0.12, valence 0.36
      any: [inventively, imaginatively, adroit, adroitly, deftly, skilfully, capably, ably, competently, eloquently,
        eloquence, finesse, aplomb]
