# Written by benchmarks/refit.py; do not edit. lexicons/en/fitted/NOTICE.md credits the corpora.
words: |
  the i to a you and of is that it in for this my on was be me with have not are like but just so your at about as do
  all they out get he what up one know can if from we love an him think would good people her no will more or too really
  time how them there his see when got now some has had here want right been go she by much who back going still than
  were even their make way did because only very never man being could then say thing bad should over day feel better
  lol something great off why need after any us down am into well hope look sure other take thought first our work http
  pretty actually game those life always best mean though guy gonna said little year years same someone before made new
  sorry old these ever things last tell help find getting come makes also doing again anything most hate nice give happy
  lot does where its long thanks looks around fun post many every hard point wrong trying try real probably u use enough
  shit head keep might believe play home least away two money person fucking wish while guys put through nothing hear
  show seen thank kind stop another next let place yourself read care glad friend cool everyone today must else such s
  big hell already looking which fuck call understand face idea both done having world amazing job own anyone went live
  night awesome since without friends guess part comment few far remember end team against everything sub used dude left
  gets funny happened kids until girl name luck says stupid damn true whole saw saying problem bit heard making myself
  ago talking sad talk start video told yeah yet wait reason times lost mind seems watch coming days eyes maybe stuff
  found wanted leave kid weird agree car different definitely week may woman heart once please sounds ask took change
  dead interesting beautiful yes season news haha kill free hit playing story high came run feeling school favorite
  thinking almost dont stay second family win women happen taking tonight worse less men needs hand joke fact sense
  crazy exactly literally deal hurt top move okay terrible word boy fine able either wants case knew question pay
  surprised together called worst started cute goes games house seem shot matter child close alone morning soon full
  miss watching baby enjoy killed under sex tried dog moment wonder working half means quite between open worry buy fan
  side wife rest felt loved comes die room absolutely movie rather course phone super appreciate chance hours words each
  lose minutes support mom poor hot country food worth couple ready hands eat instead months ones completely late mother
  easy laugh death sucks feels gone water body fight kinda wonderful anymore ass awful comments dumb children later
  excited pain son sweet break check looked afraid happens imagine possible tho young lmao perfect using become horrible
  answer cold line picture realize state anyway gave god past turn forget amp sound forgot knows parents sick others
  seeing single song government mine reading totally works party police bring cause entire self pick curious outside
  takes three played sometimes thread brother human scared waiting died hair meant tomorrow advice front future number
  players running cut experience honestly missed safe sleep stand issue fire opinion power behind finally loves trouble
  brain expect giving listen sir small bed dad during girls history living needed plan beat serious sharing music reddit
  situation fast hour meet often age bro drink mouth posted report sit strong telling business crying gun book huge
  important early link fans internet level racist sign weeks feet usually article door gotta learn set straight welcome
  wow black especially inside proud thats type account angry himself interested longer month asked cat fair liked
  seriously asking bet control forward hoping law shows white boys save fake father hold idiot posts relationship taken
  hilarious low trust whatever mad vote walk war bitch deserve disgusting nobody normal player speak birthday episode
  loss red shut killing pass tired alive anti attack character city company ended million order truth turned wanna
  worried actual confused date group non noticed response ridiculous sort blood given likely trade husband lovely send
  supposed surprise class drive gold system themselves ball calling clear dream explain minute points crap lady meme
  public similar won changed difference doctor fall hurts light murder office smile title town ugly watched basically
  near piece problems questions short wondering area cake choice drop drunk eating fear likes shame yesterday along
  clearly huh kept lucky met store tbh attention buddy cant eye figure legs skin subreddit married mate media paid yours
  act ahead health losing argument gives middle obviously reply dinner due honest issues share spend unless weekend
  blame cry dark lie mess missing sent social train write caught correct extremely lives thinks worked creepy sister
  truly wall broke brought posting special throw catch evidence mistake stuck walking everybody known list political
  round starting wearing across arms clean difficult online original quick service add based biggest court doubt driving
  except fault follow laughing price respect road till touch voice bottom broken common cringe fell information moving
  president scene sitting smell somehow somewhere spent above anybody beer bunch calls exact fat insane message position
  strange term upset wear etc guns info pull rich space suck wan allowed deep didnt ice race amount fighting forever
  goal gotten hug leaving mental paying pissed step tears view annoying conversation disappointed fantastic floor legal
  mostly odd offer oil shoot simple thoughts assume college complete feelings helps older positive scary shooting
  somebody stopped upvote coffee community cover dare general neck awkward example foot happening interest league prison
  saved tax troll waste air art bullshit claim cops cost dangerous extra football hearing learned match realized stick
  taste blue bought busy decided drugs fix hopefully keeps laughed sell videos admit arm downvoted expecting five fool
  photo pic putting reality rights tough twice apparently certain choose decent effort finish ground illegal jealous
  listening series username bar career certainly election enjoyed garbage grow main moved option places seemed society
  teams version wins brilliant decision double easier easily fit force hospital mention prefer regret return risk
  seconds smart soul spot trip ways action anxiety attractive avoid banned campaign closed contract dance drug expensive
  fellow handle pizza ride slow unfortunately winning within accept aware barely crime daughter form incredibly itself
  nose notice personal personally pictures record sexual snow summer third trash wake weight abuse bigger border
  boyfriend cannot disagree exist jail lots lying sentence shoes silly simply starts toxic average boring burn dear
  despite faith gross helped interview lead nearly partner politics ship site stories arrested balls bill born careful
  cares church damage excuse involved join keeping knowing lack loving names otherwise page protect rain reasons rules
  test writing available books bus cars characters cheap facts favourite flying greatest hang hero horse ignorant land
  medical mentioned peace perfectly plenty quality reaction ring steal stomach street checked decide defense dropped
  ending finished incredible leg lies military quickly recently slightly tip uncomfortable visit accurate animals app
  badly bastard claims consider dogs dying expected folks four girlfriend harder hated holding loud lunch per plays
  private random reference removed rule sake secret success text throat warm asshole breaking cancer content count key
  local movies painful rape related science shirt source style truck willing accident anywhere asleep block bud dating
  dirty energy enjoying final fingers fucked glass hates meeting multiple numbers pro turns tweet alright cats
  considering drinking finding focus genuinely happiness hat hide highly market marriage promise push release roll
  screen showing table teacher terrifying via whether attempt boat color compared credit draft earlier faces healthy
  higher hugs jump none paper process raise rid search statement towards traffic treat bank box card coach considered
  contact context continue earth hey jobs judge language major nervous proof several shocked ten therapy total value
  written absolute brave caused club embarrassing ends falling film further helpful ill imo kidding lawyer memes monster
  obvious pleasure research shall swear terms throwing window woke zero bother build countries daily danger dreams dress
  event fly forced heads held holy ideas idiots ignore indeed large lived logic massive opposite porn pulled refuse
  responsible security six solid abortion adorable anyways apart attacks board chest concerned cop deserves freaking
  heavy injured injury omg passed plane songs star stranger students suddenly wrote yay younger behavior constantly ears
  edit entirely everywhere evil female figured following guilty herself hits immediately killer knowledge nasty pregnant
  quit rare rate restaurant shitty shower understanding weather added afford background bless bot building channel cream
  crisis currently defend doesnt email fish gift image impressed letting outta parent potential quiet smh speed sports
  staying turning worries animal breath carry create effect failed false fired goddamn helping honey humans hungry idk
  karma lately property reasonable reminds showed sleeping suggest tells track website adult bag bathroom became beyond
  camera center cheese confidence cross cuz explanation extreme finger gorgeous innocent jokes lines nightmare note
  opinions present pure sexy smoke specific standing stock teeth usual wedding weed wine acting afternoon album battle
  beginning btw challenge complain created crowd dollars downvote feed heat impossible laws pants pathetic personality
  piss policy popular possibly professional purpose puts religion rock shock speaking study suppose talks taught teach
  threat update walked begin blow calm chat chief climate corner delicious destroy fail filled fixed kick learning legit
  managed meat mode moments park performance perspective pretend pushing ran range ruin shop signed subs sun voting weak
  winter adults ashamed babies band base becoming below bloody bomb butt cash closer complaining current data debate
  dies evening eventually foreign former green hahaha hole horror insurance jerk journey joy lower male marry memory
  mobile natural opportunity period photos picked plans press program properly regular result rough rude ruined shots
  size stealing workers apologize attitude billion boss brings buying charge chicken comfortable cruel depends
  discussion dry flair fully hardly hotel latest lonely magic model moron necessary offended playoffs proper recommend
  results sadly screaming speech staff states suffering threw tweets violent voted wild ability ate ban bear cast
  celebrate chances charged classic culture deleted depression directly education emotional familiar field flat flight
  gas gender google however kiss ladies loser matters meaning named negative onto options orders pics population pray
  reach retarded seat sees spirit steps stops student suit taxes wing yellow accused active allow anger changes changing
  cheating confirm congrats crimes escape excellent exists federal finds fresh genius gym handsome kicked knees machine
  map mass mixed nature neither ourselves parties pet pop relax relevant respond role slowly sore spending supporters
  survive target tea thrown toilet tree useful warning whenever wind basketball blind bottle charges chill concept
  covered driver hes hitting knee lights miles offense officer ought owner particular penis physical pieces plus prove
  racism sending shoulder split standard station stole tiny tool upon views wholesome wise wont accidentally advantage
  anxious argue assault assuming attacked breaks burned clothes concern conspiracy criminal definition depressing design
  disappointing dislike dumbass exciting existed flag frustrating grew growing hire holiday humor insult knife lazy
  messed naked opened pack practice pressure relate religious seasons seats settle streets tall trick votes although
  arrest breakfast cities conservative decisions delete depressed destroyed details discuss drivers fairly friendly gang
  generally giant goodness hockey including justice leads legend lesson letter levels meal memories moves noise plastic
  pre provide recent recognize remind schedule sea selfish sides skills sold strike surgery tank theory therapist ton
  travel trolling upvotes vegan wanting wishes wtf agreed among bowl bright brutal comic cook crash drama embarrassed
  empty entertaining epic failure favor freedom gentlemen hunting hurting individual irony isnt joking kills kinds
  leader majority milk national nuclear planet planning pointing previous queen quote regardless rent replace row sauce
  scream specifically stands stream talent tend apply becomes bench birth bizarre bored camp clue companies divorce drag
  edge emotions episodes faster hopes impact impressive leaves liar net nonsense nowhere nuts pot powerful project
  remain reported runs safety sensitive serve sing surprising tight training universe useless violence wondered address
  artist benefit brown daddy debt degree desperate draw ear eggs enemy error explaining families fancy forgive
  generation guard guessing hiding hurry jersey kitchen lets lied limit loose makeup millions min murdered offensive
  opening petty phrase physically pool prices raped soldiers spread successful talked thousand tongue tries vacation
  victim voters alt answers army basic believed belt besides button civil coat com commercial coward crack cutting
  dealing def democracy describe existence falls famous fantasy forgotten freak glorious grown hanging laid lay location
  loses material members mirror modern official officials overall passing phones plot poster referring relief remove
  rush saving scare shape soft solution switch treated understood valuable wash wasting weapons whose winner apartment
  appreciated beauty bedroom began belly cases condition costs creative curiosity dancing desk downvotes drawing
  employees fights fruit gain gay glasses grab groups horrifying immigration inches investigation ironic island lane
  manager miracle mix mood nail ordered patient percent products pulling raised realise relationships released
  responding rise sale salt sky spell sport stolen strength supporting tickets treatment trigger user valid wasnt wet
  wide yea abusive administration aside believes belong blast brand bridge circle clip clown comedy confirmed crew crush
  customer decades deserved direction disturbing explains file goals grade hatred ignorance include income industry
  linked links lock lord mark mask mission mistakes mod moon mum necessarily owe owners panic poorly precious progress
  quarter radio rage revenge sarcastic scam screw seek services shooter sight situations smells smoking stage stronger
  stupidity sudden suggestion suspect thousands uses victory warn actions ads arguing beating begins belongs bike bitter
  bothered budget bullet burning bye chair cheaper cheeks commenting couch cried delusional direct disaster distance
  downtown dump effective entitled fallen feeding frame inspired instantly ive laughs legally liberals liking load mid
  minimum nor notes offered orange organization pal picking pink plate prepared prime pushed repost satire solve someday
  standards subject tape teen twist ugh unexpected unique victims weapon whoever according affect alcohol anime
  apologies bags bastards beach boots bout breathe bucks buried candidate chocolate choices chose computer copy
  corrected cousin demand doctors documentary dudes duty emergency equal experiences explained eyebrows filming
  financial followed harassment headed healthcare heaven honor horribly host hundred illness improve injuries
  intelligent intense international justify master matches member metal migrant miserable nah parts path pills pleased
  river sacrifice score selling sexist smaller spelling spring stars stopping strangers suffer tear testimony ticket
  topic trap uncle unfortunate unit youtube agent aim annoyed anytime appears articles baseball bite blaming blog blows
  breathing bringing bug candidates cap cards caring carrying click combat commit confusion decade disease edgy elected
  everyday exchange figures golden hardest identity incel input letters license mentally minds minor native neighbors
  nights officially offseason opposition paint pair patience perhaps plant playoff pocket possibility pretending protest
  punch purple reached refused reminder rescue review romantic sand sat sets shake shopping significant signs slept
  stayed stretch struggle swing talented technically theme threads threats tips toes tone transfer triggered unhappy
  wage worrying wouldnt abused acts aggressive alot badass basement brothers cancelled comeback conservatives cult cunt
  customers darling defeat defensive department designed disorder dollar excitement expectations experienced forcing
  funding gods grandma guilt harm healing heck heroes highest homeless insecure insight insulting keys knock launch
  legitimate listened manage mins nails normally obsessed officers olds owned panel pounds primary progressive promised
  recovery refs remembered reminded ripped rolling route salty setting shift snake socialism socialist somewhat sources
  surely throws trial windows worker youre absurd ankle appear appearance appropriate areas arent attracted autism
  awhile basis basket blessed bone bones bread burns capitalism charming cheat checking cheers circumstances colors
  comfort competition confident consequences continues convinced cookies counter delivery deny described desire devil
  drives dunno effects egg elections electric factor farm fella fill flowers frozen gosh hidden hip honesty implying
  incels increase influence intelligence introduce jaw joined liberal limited locked loop management messages
  neighborhood nerves opens patch pee picks prayers pride probe profile profit proven realistic remains reminding
  remotely required responsibility rip ruining sales sarcasm scum separate shes sin skill solo sometime soup species
  spin spoiled spoke streak tag task thin toddler touched toward trolls typical updated ups utterly waited wealth whats
  worthless accent acceptable accepted addiction afterwards amazed arguments assholes audience bait beast bid bills
  bleeding blocked blocking built causing cell charity charm chase childhood clarification coaching code command
  committed conditions confusing connection consent convince cooking corporate courage crossed deals defending
  disappointment discovered douche downvoting drinks duck economic elsewhere embarrassment empathy engage events facing
  fascinating fits flex flip fuckin gear grand growth guarantee habit handled happier hating heal housing humanity
  immigrants included invited juice killers lil logo mayor mediocre menu moral nurse occasionally parking particularly
  penalty pig policies praying prevent print professor propaganda protection pump rainbow rates received reports riding
  roads rolled rookie scenes schools screenshot screwed served severe sexually shaking sharp sink skip smooth status
  storm stress stunning sugar terribly trailer types unpopular vid virgin warned wood wore accounts aged airport analogy
  answering attorney audio aunt awareness bbl beg beliefs benefits bias blew blown bubble capable cents century chain
  chuckle clapped cleaning cleared clever coincidence core counts criticism damned dates desperately development
  discrimination donate dropping eaten educated entered everytime failing fam fashion fatal favorites feedback firm
  fishing followers funds gaming guaranteed habits handed handling headache hello hill homes hunt insults invite
  irrelevant lake leading lips logical march medicine minority mods mommy movement nightmares ours package pays
  pointless ppl priest privilege product provided realised realizing recall records references replying resolution
  returns reveal roof roster scares sentences shocking shout shutdown sooner spreading stats stone streaming terrific
  thankful thru timing toast tour toy university unnecessary various voter yelling advance adventure affected aid amid
  approach asks assumed auto award bacon balance behaviour bird blah bodies boi bound cartoon causes ceiling checks
  citizens citizenship clock clothing colour combo competitive compliment console correctly creating cure cuts deeply
  depth dig drops ego emotionally envy equivalent exclusive exposed feature fetish flash flesh focused foul franchise
  generic genuine ghost gif goat grateful greater guide hats heels highlights hired holds holidays horses houses hype
  immature impeachment inappropriate incident independent instant invisible ironically jumping junk kicking kindness
  labor lame length lungs meds meta muscle nation nowadays oddly optimistic outcome outfit pages pets pillow plain
  platform popped poverty punk rarely rat rejected relatively relaxed repeat replies rifle scored section seeking seven
  shown signing silver singing solved sorts spam spine staring stays strategy stroke sucked sue suggesting sweaty swim
  targets tech terror threatening throughout thus tier tons touching traded trafficking tragic traveling unironically
  unusual upper vibes warns web wings witness worthy yourselves zone abandoned access actively activities agenda
  alternative amazingly angel arrived artists assaulted attacking attempted believing bell birds bow bumper calories
  carried catching champagne chin clicked client closing collection committing communism communities comparison concert
  consistently corrupt coverage critical cursed deadly deeper delay detail determined differently director dirt doors
  drove dull eats economy edited employee engaged equally excuses exhausted fart fate fav fed festival finest flop
  forehead fried frustrated funnier gig goodbye gut happily hardcore havent heading heavily hmm holes hundreds imagined
  impression items judges lad larger leaning led legitimately lift lmfao marketing masculinity measure method mindset
  mistaken mutual neat nope obnoxious ocean odds ordinary passive pilot pleasant podcast politicians poll poop powers
  proved proves puppy qualified rank rant rap raw referendum relatable request require responded reverse reward rolls
  scientist scratch semi sentiment serial server shade shoulders sites slams smash socially socks spoken spots starter
  stated steel stood struggling supporter sweetie sword systems teaching territory terrorists theories thoughtful
  threatened tied tracks trapped trees underwear upstairs vibe vulnerable waist wave wicked wishing witch wrap yell yep
  accepting ache activist actor adding addition admire aint alarm allegedly anarchist appointment atheist awake
  backwards bang beard beats beautifully beef beings blowing boobs bothers brush busted castle championship chef chosen
  circles citizen claimed claiming clouds clueless commitment comrade constant counting creatures crossing cutest cycle
  dang decides delight description destruction devastating differences discord dodged dozens dramatic dumped dust
  encouraging enemies entertainment environment era examples exception exercise existing expert experts faced feminism
  films finishing fitting floating folk fought fourth frightening funeral furniture gladly grass grief guts hall
  hangover incorrect item jam jeans juicy keen kindly kissed landed lawsuit library lifestyle lip mail maintain mama
  mentioning messing meth minded misleading mock moms monkey morons muscles nap narrative naturally numb object offers
  pen pity pls popcorn possession pound practically preference preferred production rally ranked react recommendation
  refusing regarding regularly residents retire retirement robot rooting rounds ruling rumors sadness safer sanctions
  scenario scheme searching sec shared shipping shite sigh silence sins sized smashed smiling snap stadium stance
  starving statements steam struck studies subtle suits supply supportive supports tested testify therefore thx
  tournament toys treasure treats typically unable unbelievable updates upvoted utter vague values vehicle vile vision
  volume washed wasted wears wherever whining whore wreck writer writers accomplish accuses actors addicted adds ages
  alien allows announced applied approve armor aspect attempts author babe backed bands barrel bat beta bin blank bruh
  bucket bully bullying burgers burst butter cancel capital cared central chaos cheated cheer chemistry chick chip chips
  choked clarify clarifying clearing clients coast communication compare comparing complicated condescending
  congratulations conversations cough couples creep cringey darkness dated decline dedicated denied developed device
  dialogue diet disrespect division doomed dose eight equality essentially execution express expression fascism filth
  filthy flights fools fortune fragile freaked frightened gag genocide global golf gotcha grandmother grandparents grave
  hateful height highway hobby homophobic hook hop hopeful horny humour identify images improved inevitable initial
  interests intolerant jury kidnapped kitty landlord laptop legendary lick liquor listed loans log marijuana measles
  mile millennials mini mountain mysterious obsession operation opponent painting patients permanently pile pit potato
  previously programs proving puck pun punish radical raising rational reads refer reflection reject relieved removing
  reporting resources respects restaurants retail revealed reveals ridiculously righteous rocks root saddest satisfying
  screams secretary sends settled shark ships shook skins slight soap sober soda squad steak steals straw string
  subreddits sued sunset survived suspected swallow sympathy tasty tattoo teachers teenager terrified thick tie toe
  translate tribute troops troubles twisted ultimate underrated users vagina visible visited visiting wallet warrant
  weirdo woods worship yard zombie abroad accuse acid admitting adopt adore agency amendment amounts ancient annoy
  answered apology appeal apps armed arse assumption awfully backup bath beans betting bible bigot blamed blatant blocks
  bombs bonus booze bots boundaries breed bride bump carefully cleaned closet clubs collect combined comforting comp
  compete complaints condolences conduct confession consideration contempt controlling convert coolest correcting cos
  couldnt courts cousins cringy crown cruise darn dealt defeated degrees demanding dessert detailed diagnosed discussed
  disrespectful downstairs drafted dragged dreaming dressed earn elaborate enjoyable enjoys essential evolution
  extraordinary fears felony fence flags flavor flew flies foolish forgetting fortnite forum frank gem gen gentle
  googled grandfather gray guessed guitar hack handy harsh headline hella homework horrendous ideology ignored ignoring
  imagining immoral informative infuriating inspiration interference jealousy jeez journalist jumped kit knocked label
  lap leaders loaded lousy lyrics mafia mainstream mates math meaningless mic mighty mint misery misread misunderstood
  motion mouse nerd nerve niece nude nut objective occurred opposed oppression outrage overrated packed paragraph
  paranoid passes passion pasta peaceful pie pipe placed planned polite poo popping pops presents prick princess prior
  promotion protests publicly pursue raping rated rating reaching reactions reasoning receive receiving recipe reckless
  register represent requires responses ribs rice roast romance routine rubbish salad salary scandal scars screwing
  secure setup shaming shaped shave sheep shorts siblings signals significantly sisters skull slice slide slip snack
  spare spark speaks speculation spit stereotype stud subjective suffered suggestions sunny sunshine surrounded survey
  survivor sweat switched symptoms tacos tasted tastes technology testing texting theater timeline torture toss tragedy
  trained trend trips unattractive unicorn unlike urges vaccines vicious vomit waking walks whale whatsoever yup
  additional adopted advertising advocating aha aliens alleged amusing angle applaud approval attend authoritarian
  authorities automatically backing balloon bars battles beforehand behalf belief betrayed biased bigotry bottles bros
  buildings bum burden burger cage camping camps campus capitalist caption cart celebrity cheek chills closely coal
  combination comics commie commute condoms confirms connected contain continued controlled controller controversial
  convenient correction corruption costume cow cracked crop curb curse deaths deck default defender defends delayed
  delusion denial denies desert develop digging directed directions discussing disgrace dish dope downhill drawn
  dreadful dumbest edition eliminate encourage encouragement endless enter enthusiasm exit expand fabulous fame fare
  fascist fees feminist finale firing fist flipped freeze freezing friendship fries frustration function fund funded
  gains gifts gloves grabbed greedy grin grinding grip guest haircut hairs hearts hideous highlight honored honour
  horrid horrific hostage hyped immigrant includes institution interaction interviews investigate ish jerseys judging
  kicks kissing laundry lawyers leftists lighter lightning limits lineup loan lover loyal loyalty maps mercy messy
  midnight misses misunderstanding mortgage murdering musical naughty neighbor nicer nicest offering ooh openly
  opponents opportunities pale panties papers paperwork pat performing permanent pill planes plug politician pork
  potatoes praise prize productive profits promises psycho pumped pup purse rabbit rack ranch realization recommended
  reduce refuses remarks remembering repeatedly repent replaced replied representative reputation resort returned
  reviews rocket rural sample sandwich sane savage savings scoring sensible serving shine shining shitpost shitposting
  shops shove shutting silent skinny slap slave slavery slightest sneak socialists sons soo souls sounded square stare
  strikes strongly submit succeed suicide supported sweetest sweetheart tagged tale temperature terminal theres thrilled
  til tolerance trading traitor transit translation trashy treating tripping trucks twin twins typed typing unacceptable
  underage underestimate understands unemployment unethical unfair unlucky unreasonable upgrade upload upsetting upside
  van variety vent village wheel whilst whom wisdom worn yoga accurately ace activists admits adrenaline affairs
  agreement aimed allegations allergic allowing amazes ammo applies applying approved arc asap attraction awe backlash
  badge banks bare beers begged beneficial billions biology bipolar bites bits blames bleed blonde boiled boot brakes
  breeze buff bull burnt bust cam candy cannon cereal chamber champ cheering childish choosing chuck cigarettes circus
  clinic clowns coaches coke collusion complex conclusion conference conflict contracts contradict contributing cooked
  correlation crappy crashing crypto cultural custody custom damaging dash debating defended delighted delightful
  delivered denying destroying detention dip disappear dishes ditch doc documents donation doom dragging drew drowning
  earned elite emails embrace emoji entry environmental escaped explore extended facial factors fascists fighter
  financially flaming flashbacks flow forces format forth frankly frequently futures gameplay garden generous ghosted
  giggle glue greasy grind guests gullible gum halfway hammer happiest harassing heartbreaking helicopter hence hid
  homie homo hooked hoped hormones household hypocrisy idiotic implications incapable incompetent increased informed
  inner insist inspiring instinct instructions intellectual intended intro involving jacket jewelry kisses largely
  largest lasted latter lawmakers laying lean libertarian lifted lit literal locker magical mainly malicious marked
  marvel mature meaningful meetings melts membership mentality millionaire misogyny moderate momma monitor monkeys
  motorcycle mystery nailed natty nicely nine nominated nurses opera organized overly ownership parade partisan partners
  passionate pattern payment payments peak pepper percentage ping pissing pockets pointed pole poly positions prepare
  presence pressing prisoner produce produced protesters pulls punched punished punishment purchase quotes quoting
  racists rambling rats recognized recording recover reduced reflect refreshing regrets relatives reliable religions
  rental reporter resource responds retired rewatch robbed roles roommate rose rotten rubber ruins rumor rushed safely
  sandwiches satisfaction scale scar scarf scientists script scroll secretly selection sequel servers settlement
  sexuality sheets shield shiny shoe shootings shootout shoots shortly sincerely singer slam smarter smelling smug
  soccer speaker spite spoil spy stabbed stable statue stepped stepping sticking strangely struggles subway successfully
  suggests superior supper supposedly sweater swollen tail tanks television tender theatre threaten tipped torn touches
  tower tracking treason trillion trivia tube twenty typo undercover underneath understandable usage vaccine vast
  vehicles veins virgins volunteer vows wages weaker weekends western whip willfully wingers wipe wire wives worlds
  wound writes yikes yrs aboard absence accusations aching acknowledge actress admitted advisor agents alas allies
  amused analysis animation announce apparent arrive asses atleast atm authority avoiding backs banging bans barn
  bathrooms battery bears beaten behave bent bio bitcoin blanket boner bore bra brains branch breakdown breakup bribe
  bugs bullets bullied buzz cable cameras catches cattle cave celebrating cent centre ceremony chunk cigar cigarette
  clap classes clone closest commentary commercials compassion complaint comprehend confirmation congratulate connect
  conscious consistent contacted contacting contacts contest convicted corporations covers coworker creates cries
  crowded crushed crushing damnit danced dat dealer deciding declare deer defence defensively deliver demon demons dense
  dentist depend dependent describes desktop detective diamond digital discover disgust disgusted distract domestic
  dominance donuts drown eachother earthquake editing educate effectively efforts elbow elect emotion enforce engine
  enormous entity envoy equipment esteem fails farther fastest features fee fellas feminists fiction fires flames flu
  fluid footage forest fouls foundation founder freaky fuel furious furry gesture gimme giveaway glance glory grammar
  grandpa graphics grasp grocery harass harmful hehe hers highschool hint hips hometown humble hun imaginary immediate
  implied importance impress inaccurate inch inconsistent insanely insightful intention intentional intentionally
  intimacy investment involve irl irrational jab jailed joins lab laughter lbs leadership leftist legion legislation
  lifetime lining listens lists longest losses lowest machines magazine mah manner manners marathon massacre masterpiece
  meh mere merely metro morally mud murderer nagging naive nations nba nephew network newspaper nonetheless noob oldest
  oof opposing ordering org orientation outrageous oven overwhelming owning paintings paranoia parenting peoples perform
  periods permission personalities plethora pods poetry polls pornography posters pounding powder practices prank prayer
  predator pregnancy presented prettiest prisoners projecting promote propose protein providing psychiatrist punishing
  qualify quarters questionable racing raid rapist razor reaches receiver reckon ref region relations relaxing renting
  repeating replacement representation resent resolved respectable returning riddance rings rises rivals rope sack
  sanctuary saves scope secrets seed senators shady shameful shaving shitless shorter shy sidewalk signal sis sits slang
  smelly soldier solely sorted spamming spirits spiritual spoilers spouse stacked stairs statistics stinks stocks strip
  structure struggled studying stuffed stunned suffers suggested summary sunglasses surface surprises surprisingly sushi
  suspicious symbol syndrome technical teens temple temporary terrorist tests texts theft theirs thief thumb ties tires
  tooth tradition traditional transition transportation treadmill tremendous trophy tub tumblr tune ultimately unhealthy
  unhinged unlikely urge vaccinate vaccinated vanished vegetables vice violating virginity vodka watches weakness weekly
  weigh weirder weirdly wheels wink worded workout worldwide worms wounds wrapped accusation accusing acted activity
  adjusted affecting affection affects agreeing agrees aired alcoholic alternatives ambulance anal ankles application
  approaching apt arrow assistant aswell attract autistic automatic avoided axe bail balanced balcony banking believable
  bells beloved beside biological bitches biting bland blessing boil boiling bold bolt bombing bond boxing brainwashed
  brands brew brick brink browns buck buddies bugged bullies bummer butts canceled capacity captured carbon category
  cautious challenging champion chart chemicals chicks choke chop chubby climb climbing cloud clutch cocaine coin
  collapse coma communicate communist completed compromise con concerning concrete concussion consistency constitutional
  construction consuming continuing contributed controls convo cooler cope corn cowards cracking crashed craving
  creature creeped cricket criminals criticize crosses cycling cynical dangerously debates debut declares deliberately
  depending deranged describing desperation dev diarrhea disappoint discipline disregard distant distracted distraction
  distress disturbed diverse divided dizzy doggo doll dominate douchebag dough dozen drain drank dresses dressing drone
  drones dumber dumpster dun duties dynamic eastern edits efficient elementary emperor employed endangered enforcement
  establishment eternal ethnic exam expects experiencing experiment expired exploding explosion exposure extension
  extent facility faint fashioned fave favour ffs fields files filling flooding flower foods fork formal formula
  fortunate freaks fridge froze funniest fur gained gamer gap garage gate gatekeeping gays generations gentleman gently
  glow gluten googling grace granted greatly grey guards hah haired harmless haters heh hike historic horrified hubby
  hung hypocrite hypothetical ideal identified illegally imagination immensely impeach implies incest inconvenient
  indicate indication indicted indie individuals industrial inevitably infected inherently intel intent interpretation
  invested involves isaac isolated jerking joining journalists kiddo knocking landing lanes lawn leafs leaks lessons
  liberty licking lion liver loads lottery lovers luxury mall manipulate manipulative medication meets memorable
  migraine mild mildly mines minorities misinformation mob models morality mothers motivated motivation needing needles
  neglect neo nickname novel nsfw objects occur oils ole optimism organs ounce outlets outraged outright overlooked owns
  oxygen pace pan pancakes panicked papercuts passengers paste peach pedophile peeps peers penny perceived perk pharma
  phase photographer piano plates platforms platinum pledge podcasts poking politically posing potentially practicing
  predictable prep prescription priceless primaries prob professionals projection promoting proposal prosecutor
  prostitute protected psychologist publicity published punching pussy raids rainy reacting realizes rebound rebuild
  recognizing redditor redditors referenced refugees regulations rehab relative rely remained remote reposted repulsive
  rescued resign resist respected rewarding rewind riot rips rising rooms roses rust sacred sanity satisfied scoop
  screamed searched seemingly senses serves sexism shadow shakes shallow sheet shill shirts shits shotgun shoving
  sibling sidebar sketchy skirt slammed slipped sloppy slurs smiles snapped snowflake soaked sobbing soggy sorrow
  soundtrack spelled spends spicy spinning sponsored spotlight spotted spray squeeze stack starters stating sticker
  sticks stitches stoked stores strain strawberries stretched stunt subscribed sucker suckers sufficient surge surrender
  survivors swap swell swimming tables tackle tad tanker tapes tariffs teammates teenage teenagers telephone testifying
  thankfully thigh threatens tightly timed tire tissue tobacco tools tops tourist trail transgender transport trilogy
  triple trusted trusting turd tweeting twitch ultra uncommon unconditional underground undo universal unknown untrue
  upgraded uplifting uploaded urban validation vampire viewers voices walls warming washing waves wealthy websites
  weirdest welfare whataboutism whiny whores withdrawals wolves wrist yall yards yer youth yuck yummy abhorrent abnormal
  abortions abusing accidents accomplished accomplishments achieve addressed addressing admin advanced ahh airplane
  aisle albums alert alligator altogether amaze ambassador amend amirite anarchy angels annoys appealing appreciation
  arrives ashes assets assists associate associated assured astounding avatar babbling bacteria baking bald banged
  bankrupt bartender bases bash bashing bats bearing bees bicycle billionaire blasting blessings blindly blunt boob
  boost bothering bounce boxes brigading broad broadcast browsing bury businesses butcher butterflies caffeine candle
  cans carpet casual ceases chairs channels chants chapter cheeky cheered chronic cigars circlejerk civilians clash
  classy closure cod coins collar colleagues communists compensation conclusions construct constructive continuous
  contrary contribute cooks copies cotton counselor countless coworkers cows cracks craft crawl craziest creator creeps
  criteria crooked crossover cruelty cuddle cuddles cursive dairy dam dammit damning darker daughters dedication
  demonize demonstrate deputy deserving desires despair despise destination destructive developers developing devils
  devs diabetic dictator dinosaur directors disabled disclose discovering diseases disingenuous display diss disturb
  divine divorced document dominant donations doubles download drafting dragon drastically drawer dread dried drill
  drowned dynamite eager economics ecstatic elderly elf elo engineer ensure entertained epitome essay established
  estimate ethnicity eve exhausting existent expansion expectation expenses explode exploited expose external extinction
  fabricated faked fanbase farts feared feeds feud fever fewer fiance fighters filter findings fireworks flame fog
  follows fond fooled forgiven formed forms forums fraud frequent frog fundamentally gal gathering gene girly goalie
  goods goofy gorilla gossip gov grader grandson grant grounds hahahaha haircuts hangs harassed headlines heartbeat
  heartbreak heartless heated heavens helmet heroic hiking hoo hooker horrors hostile hosts humidity hunter hush
  hypocritical hysterical icing identifying illegals immense improvement inadvertently incentive increases increasingly
  infrastructure ing inspire installed installing integrity intend intentions interact intervention intrigued introduced
  introvert investigations irritating itll jackass jelly jerks jolly jpg judgement jumps justification kittens lacking
  lacks lads languages lawmaker laziness leaked leather legends liability liars licked lid lighten lighting limb lobby
  locals loneliness lookin losers luggage lvl magnificent manga maniac manly mans marks marvelous massage matching max
  maximum meantime mega methods missions mister mocking monsters monthly moronic motor mountains mourn muh murderous
  mutually narc nauseous necessity neckbeard needle nerf newborn newspapers noises nominate norm nugget oath obese
  objectively obliged oblivion occasion occasions ongoing orgasm originally outdated outlet outstanding overcome
  overnight owes pact pains painted palace palm paradise parallel pardon parked partly pea peeing pencil pension
  personnel philosophies phony photography physics pillows pilots pinch pissy pitch pitcher plague playlist playthrough
  pleasantly plz pod poem polish portion posed practical predict presidency pressed presses pricks priests primarily
  principle privacy prizes problematic probs prone proposed props prostate psychic queens quietly quirky racial rad rail
  rains ranking rapists ratings ray recorded recovered refers refrigerator refugee refund regard registered rejects
  relentless remake remarkable repeal represents requests reservations reserve resignation resigns resistance restrict
  resume revenue revolt rides risks rival roasting robbery robots rocking rode rooted rotation rounder rumours salaries
  scamming scientific scotch scrolling scumbag secular semester separated session sessions settles shattered shelter
  shithole shitting showering shred sided signature sincere skate skeptical skewed slack slaughtered sleepy sleeve
  sliding slime slippery smear sock solves someones soothing speakers specialist sperm splits squirrel stabbing stamp
  stan statistic steer stew stinking stir stool straighten stressed stressful studio stupidest subbed subpoena subtitles
  suburban sues sum sunk survival swears swept swings sworn symptom sync syrup tacky taco tanking tap targeting teaches
  tendencies tension tensions texture thee thieves thirsty tickle tipping toll tomato toothpaste topics tore tossed
  tourists trails trauma tricked tripped troubled turnover turtle tweeted twelve unaware uneducated uniform unite unlock
  unreal upsets vanilla vanity versions viewed villain violently virtual visual walkthroughs watermelon whiskey whoops
  winds windshield wiped wishful wit withdrawal witnesses witty wonders woosh wrecks wrestling xoxo yeh yield youve
  abilities accents accepts accomplishment admittedly affair aftermath agencies aggression aka alarming algorithm
  allergy alley alpha alternate ambitious ami ancestors announcement announcers anonymous antisocial apologist appalled
  appeals applicants arena arguably armour arranged arrangement artistic arts asexual assert assist assumes assure
  atheists athlete audible aww bake baked bamboozled banana banning banter barbecue barrier baseless bass bathing
  battlefield beacon begging bend beneath betray betrayal bikes billionaires bitching blackmail blade blasphemy
  blatantly blaze blunder blurred boats booming borderline bouncing bowling boycott brag bragging brah brat brawl breast
  breathtaking bribes browser bruises brutally bulk businessman butterfly buttons cab cafe calves cameo cameraman
  cannabis canon capitalists caps capture carrier carriers carries carrot casino casting cater celebrated celebration
  cells cemetery censoring centrist centuries challenges changer chant chanting chap chasing cheaters chew christ cis
  civilization clarity clinging clips coffin collected colored commander competent comprehension concede concentrate
  condemned condom cone confirming confront confrontation congressman connections conservatism considers consult
  consumption contains continuously conveniently convention convincing cookie cord corners council coupon covering
  cowboy crab cramps crashes creation credible crippling critic critics crops cultures cunts cups cutie cycles cyclist
  damaged dances dawg daytime dealers defenders definately definitive deleting deliberate designer designers designs
  determination devices devoid diagnosis diamonds dictate dictatorship dictionary difficulty dipshit disability
  disagreement discount discovery discussions disdain disheartening dishonest dishonesty dislikes dissonance distinction
  distinguish diversity diving dodge dodgers dodgy doorstep dork doubled doubting dove downed downloading dragons
  draining dreaded dreamed drift driven driveway drool drugged drum duel duh dummy dunk dunking earliest ease electrical
  elevator empowered enabling encountered enforced enjoyment epidemic errors estate examination excessive exempt exes
  expelled exposing extend extraterrestrial eyelids fab facilities factory factual fade fallacy farewell farmers
  fascinated favs feasible fellows fetus fifteen fifth filler finals finance fingerprints firearms fists fixing flavors
  flavour fleeing flick flipping flirting float fluffy forbid fortunately forwards freed freely fucker fundraising fyi
  gaining garlic gawd geez gel genre giggling glove gon governments grabs graduate graduated granddaughter graphic greed
  grilled grim grossed grounded grows gruesome guidance gymnastics hail handful handles hassle haunted haunting hawk
  heals healthier hears heavier helpless heritage hesitate highs hills hindsight hints hipster hiring historically hive
  hoarding hobbies hog hollow honorable honors hood hopeless horn hornets hospitality hospitals hosting hotels howling
  hustle icecream iconic identical ignores immortal immune impatient impeached imperialism implement importantly
  impossibly inability incidents incoming increasing index indoctrinated infection inform ingredients inherent initially
  inject innings innit ins insensitive insert insists instincts instructor insulin intellectually internal interrupting
  intimate intriguing invade investigating investments invitation iron irresponsible irritated itchy jet joint joints
  judged jumper junkie keeper kindergarten kudos labeled ladder lands lashes launched leaf leaking lease lecture lefty
  legacy legalize legislative lend lens liberate libs lifting lightly likeable liner linking listing litter lizard locks
  loot lore lovingly lowkey lump lung lust magically males malice managers manages mandatory manipulation markets
  marking marvellous mascot masturbate mayii mayo meals mechanics medications medium melee meltdown memorial mentions
  metaphor metric migraines migration militia millionaires misinformed missiles mistaking misunderstand misuse
  moderators momentum mon morals morbid mornings mortified motherfucker motivate mourning movements mug multi
  multiplayer murderers murders museum myth narcissist nationalism negativity negotiate negotiations nerdy nerfed
  neutral nevermind newly noble nonexistent noon noted notion nursing obey oblivious obscure observation ofc offend
  offenders offs onion oops operate oppose oppressive organizations outgoing outlook overestimate overpaid overpriced
  overtime overweight packing packs pad pairs palms pals paralyzed parody participate passenger pastor payday peep
  pending perception performances perfume persons pew philosophy pickup pigeons pimp pinky pint pirate plants pleads
  poison poisoning poker policing polio ponder pope popularity port posse pour powered praises preach premise prequels
  presentation presume pretzel prey pricing printed procedure processed profanity profiles profitable promising promo
  prompt pros prosecutors prospect protecting protections protects provides psyche psychological pub pumps punchline
  pupper purchased purposely pushes questioned questioning queue races radar raging randomly ranks rapid ratio rationale
  reader reaper rear rebel rebuttal recovering recreational recruit reduction referencing regional regulate relapse
  releases releasing remarkably replay reserved resident respectful restart rested restrictions retain retiring retreat
  retweet rewarded rhetorical richest rick rider ridicule rightful rim ripping ritual rivalry rob robbing rockets rot
  rubbed rug rushing sailor salon salute satisfy scariest scaring scenarios scorer scripts scrub seafood seal secondary
  seeker segment selected selfie senior sensation sentenced sentimental separation shamed shameless sheer sheltered
  shitposts shockingly shooters shoulda shrooms sickness sighting sinner skies skinned slid slim slob slowed slower slur
  smack smallest smiled snacks snakes sneaking snuggle sociopath sofa software solar someplace sorta sought soulless
  sour sparks specified speeding spiders splitting spouting squint stake stale stalking stamps startling starved stat
  stations statistical steep stench stickers stiff sting stinging stink stinky storyline stranded strawman stretching
  strictly strongest stubborn styles subpoenas subscribe subscribers substitute suburbs succeeded sucking suitcase
  summed summit surgeon surreal surround surrounding suspends suspicions sustainable sweating sweatshirt sweep swelling
  swinging synagogue tactics tattoos taxed taxi tearing techniques telegram temp tends tense tent terminology themed
  theyre thirty thorough threes threesome throats thunder tide timeless titled titles tolerate tougher toughest towing
  trace trains traits transactions transferred traumatized trending trendy tricks trivial troop trope trustworthy tryin
  tryna tuck tummy tuned tunnel turnovers turtles twat tyranny unbiased unclear uncontrollably underweight unheard
  uninformed unions unnatural unrealistic unsee unsure unveils unwanted upcoming upgrades veganism vegetable venting
  venture verse vet viewpoint violated violation visa vomiting waitress warmer warship weights whipped wider willingly
  winners wished witnessed witnessing woah woken workplace worm wouldve wounded wrecked wrench wut xbox yah yelled zones
  zoo abort accessible accidental accounting ached acknowledged acknowledging acne addictive adoption advantages advise
  advised advocate aggressively aging agony aide aiming aircraft align allergies ally alphabet amateur ambition amd
  amendments ammunition amuse amygdala analyze anarchism anecdote angles animated annual anthem antibiotics antique ape
  apocalypse apologised apologizes apologizing appeared appetite applause apples apprentice architecture arrogant artery
  artifact asf assassin asset asshat assignment assistance assumptions asthma astonishing atheism attendance auction
  audit authoritarianism authors await awaits awarded backbone backfired backpedal bama bangs bankers bankruptcy barber
  barren basics batch beam bean bedtime behaved behaving behold believer belligerent belonged biker binge birthdays
  biscuit bisexual bitchy blackout blades bleach blending blinked bliss blogging bloke blues boggling bois bombed
  bonkers boo booked boom boop booth booty borders borrow botched bounced bourbon brace braces brainwashing branches
  breakthrough breathed breeding bricks bridges briefly brigaded brighter bromance bronze brownies brows brushed
  brushing builds bummed bumped bunk buns busting buys buzzfeed cabin cakes cal calf calorie cancerous casually cellar
  censored centrists chalk chaotic chaplain charities charts cheater cheque cherry chests chickens childfree choking
  chuckled churches cinema cinematic circulation circumstance cite cking clapping clarified clashes classified cleaner
  clicking clogged cloth clumsy cobbler coconut coding cognitive coherent collapses collapsing colonialism colours
  column comedian comfy comical commentator commented commenter commission commonly comparable compartment compatibility
  competing complains compliance complications computers comrades concentration concise concur condo confess confessing
  confuses consensus consenting considerably consume cont continually contractor contractors contribution controversy
  convenience conversion convict copied coping copyright corporation corpse cosplay counseling countdown coup cowardice
  crackers crawled crawling creativity credited crews criticized crotch crow crucial crushes crust crybabies
  cryptocurrency cubs cuck cured curry curve cuteness cuter dads dank dashing daylight daze deadline decks declared
  declined declining ded deed deeds defendant degenerate delivers demo denomination departure deprecating destiny
  detained detectives determines developer diapers dicked digestive dignity dime dinners diplomat dipping dire disagrees
  disappearance disastrous disbelief discard disco discomfort disconnect discourage discourse discretion discriminated
  dishwasher dislocated disposable disrespected distinctly distribution docs donut doorbell doses doubts downright
  downside drags draws dreamt drunken dug durr dxm dye echo edges efficiently elses embarrass embassy embracing
  emphasize employer employment endangering endearing endings endure engagement enslave entitlement erase erased
  escalate escalated escaping escort essays estimation eternity ethical ethics evacuated evidently evolved exaggeration
  exceptions exclusively executed executives exercises exhaustion expense exploded exploitative exploiting exposes
  extends extinct extremist extremists fabric facetious factions fandom fantasies fatally fathers fathom favorited
  favors favourites feat feather featured featuring fedora feminine fend fentanyl fest fiend fil filed fills firmly
  fiscal fixes flashing fleas fled fleet fleeting flirt floors flown focusing fold forgets fossil foster framed frames
  freakin freelance frenzy freshman frogs fucken fuk fulfill functional funk furries gamers gasp gathered genders genes
  ghosts giggles ginger glare glitch grad grades graduates graduation grants grease greens groceries grumpy gud gummy
  gutted hacked hacks hahah halftime hallucination handicapped handing harden harvest hash hashtag hatch haul hay hazard
  headaches headshot healed heap heartbroken heel herd heroin hesitant hilariously hires historical hoe holder homage
  homemade homophobia honeymoon hospitalized hotter hrs humid humiliated humiliation humility humorous husbands hyper
  hysteria icon idiocy iirc ikr illegitimate illiterate immunity imperial imply imprisoned improvements improving
  impulse incoherent incompatible inconsiderate independence indicative indirectly indulge inequality infantry infested
  innovative insanity insecurities insights insisted inspector institutions intact intensifies intensity interfere
  intermittent interracial interrupt interrupted intimidating intolerance invaded invent invest inviting involvement
  iphone ire irrationally islands issued jacked jackpot janitor jar jazz jokingly journal journalistic jungle justifies
  juul ketchup kettle kicker kidnap kidnappers kink knives knob knocks labeling labels lackluster lamp lasts laughable
  layout layup leak leaned leans leap learns leash lefties leftovers legalized lemon liable libertarians libido lice
  licensed lifelong limitations limp located looting lovable ludicrous lunatic lurking macaroni maker mango mankind
  mansion manually marching marrying masses matched matchup materials maternal maths mattress measured measures meats
  medal meddling memo merge merry mice millennial minions mis miscarriage miserably misstep moderation mold mongering
  monstrosity morty mosquito mushroom mustache naivety naming narcissistic nationalists nearby nearing neatly neglected
  neglecting neighbours neon neutrality nfl ngl niceguys nicknames nicotine nightclub nipples nodded nomination noodle
  noped normie norms notch noun numerous nuns nutjob obesity objection obligated obscene observations obsess obtain
  occurs offence offices ohh onions operating operations oppressed oral ousted outbreak outdoor outer outs outsiders
  outspoken overlap overreacting overthrow overwatch overwhelmed owo packages packet painfully pancake panicking panther
  partially participation passport password paw paws payer payroll peaked pearl pedantic pedestrians pediatric pedo
  pedophilia peed pencils performed permit perpetrator pervert petrified petting phenomenal phrasing physique pickle
  picky picturing pigs pistol pistons pitching placement placing plat pleasing pleasures pledges plugs plunge plunges
  poems poke policeman politely polling pond porch positively possessions possibilities pounded pouring precedent
  predictions premature premier premiere preschool presenting pretended principles prints probable proceed processes
  producers profoundly progression projected promoted pronounce propel properties proportion proposes proposing
  prosecuted prospects prosperous prostitutes protesting protocol pry psych psychologically psychology publication
  publishing pudding punches puns pupils puppet purely purposeful pursuit qualifications quest quits quitting quo
  rabbits rabid radiation rag raided rails raining rampant rangers ranting rants rapper rays realm reasonably rebels
  receivers recipes recognition reconciliation recycle recycling redhead reelection refuge refusal regarded regards
  regime regretted regulated reign rejection relating relic remainers remaining remembers removal renew rented repeated
  repercussions reportedly reporters representatives reproduce reread researching respecting responsibilities restore
  restraining restroom resulted retrieve reunion reunited reversed reviewed revisit revolve rewards rewatching rework
  rhetoric rhymes riders rig risking rite roam roasted robber rogue roommates roots rubbing rugby ruled runway sadder
  salmon sassy satellite satirical savages savior sayin scammed scandals scarred sci scooter scraps scratches scratching
  screenshotted scumbags secrecy seekers seeks seize seizure sells semitism senor sequence seriousness servants severely
  severity shares sharks shattering shed shenanigans sheriff shifted shins shipped shirtless shitload shocks shouldnt
  shouting shovel shoveling showcase shrink shuffle sideways signaling simpler simplistic simulator simultaneously
  sinister sinking sirens sixth sizes skeleton skipped skipping skit skyline slaughter slaves sleeps slot slowing
  slumped slut smartest smiley smoked smuggling sneaky sneeze snowflakes snuck socialize socket softly soil solidarity
  sonic sophisticated sounding spectacular speculate speedy spike spill splendid spoiler spoon sporting spreads squat
  squeezing srsly stab stability staged staggering stains stalker stared starring starvation starve statist steady
  steamed steaming stfu stray streaks streamer stresses stressing strict strung studied stuffing stung stupidly
  subjected subjects suicides summers sunrise superficial superhero supplement supremacist supremacists suprised
  surroundings survives suspects suspend suspended swamp swearing sweats sweeping sweeter sweets switching swore tab
  tactical tagging tame tan tankers tantrum tapping tariff tbf teammate teleport temperatures template temporarily
  tempted tenant tendency tennis tenth tenure testicles thanking theaters thoroughly thot thots throbbing thumbs tiger
  tighten tilted tin tiring tits toad tolerant tots tourney tow towns toxicity trades trafficked trainer trait
  transphobia transphobic trashed travels travesty treaty tremendously tribe triggering triggers trucker trunk tuition
  turds ult unanswered unarmed unbearable unconscious unconstitutional undeniably unemployed unfunny unlocked
  unpredictable unprofessional unrelated unsafe unsettling unto untrained updoot updoots urgent uwu vaccination
  vaccinations vaguely valued vaping vault vaxxer vegetarian veggies vein vendor verbal verge verify verifying versa
  versus vested veteran vets viability videogames vids viewing vinegar vintage violate violates visibility visits
  vocabulary voluntarily voyage wack waffles wagon waiters waits wallpaper wandering wardrobe warriors washes wat wax
  weeb weeping weighs welp wept whack whales wheelchair wholeheartedly widely widespread widow wig wiki winded wired
  wizard worsens woulda wraps wrecking wrinkled yacht yknow youtuber zoomed abruptly absent abt abusers abysmal abyss
  academic acceptance accessed accessories accord accountable accuracy acdc aches achieved achieving achilles acquainted
  acute adaptation addict addresses adept adhd adjustment admirable admired admiring adopting advertisement advices
  advisors advocates afloat aggravating aggressiveness ahah ahaha ahahaha aight airpods alarmed alarms albeit alcoholics
  alcoholism alerted aligning allegation alleviate alliance aloof altar alter altercation alts ambiguous ambitions
  amongst ample anchor angrily announcer announcing annoyingly ant anticipated antinatalist antivaxxers anus apartheid
  apathy apes apologise applauding appreciates appropriation approves arbitrarily arch architect arrange arresting
  arriving arrows arsed articulate artwork asinine aspects assassination assembly assessment assign assisted athletic
  atmosphere atrocious attached attachment attempting attendant attribute audibly audiobook authentic autonomous
  autonomy avalanche avocado awkwardness awoke aye azz bachelor bachelors backstop baffles baffling bagel bailed baller
  balloons ballot bananas bandage banished banker banner barefoot bargain barge barriers barstool bartenders basing
  batches battalion batteries bawled bday beads beards beep beggars begun beheading beige belonging belts beverage
  biases biblical bigoted bigots binged bingo bipod biscuits bishop blasphemous blasted bled blisters blitz bloated
  blogs blowout bluff blurry boards bodily bonding booger boosted bouts boxers boyo bracelets brained brainstorm
  brainwash brandy brass bravo brazen breach breaker bribery brigade brittle broccoli bronco broom broth brotha brownie
  browse bruised brunch brutality bruv btc buds buffed buffer bugging builder bulge bunnies bunny burial burner burritos
  buses buster buyer buzzing bystander cabinet cackled cactus calculated calendar caliber calmed calmest calming camo
  camouflage campaigns camper canary cancellation candies canned cannibal cannibals capabilities capita carb cardboard
  careers cargo carpool carriage cartoons carved carving casuals categories catered caucus celery cellulite censorship
  centralized centrism certification chai chains chainsaw champs chancellor chapters characteristic charging charitable
  chatting checkers cheekbones cheesecake chemist chemo chess chewing chi chica chili chilli chilling choir choosy chow
  chucking chuckles circa citing civilizations civilized classmates classroom claw clearer clerk cliche clicks cliff
  climbed clubhouse clues clutched clutching coats cocktail codes coincidental colder collecting collections collective
  colluded cologne colorful colouring comb combos comedic commerce commies commissions commited communicating companions
  compelling complained completion complexity concepts concluded conditioner conditioning confessed confesses confined
  conflating conflicted congresswomen conjure connoisseur conquer cons conscience consciousness consensual consoles
  conspiring constitutes consultation consumed consumers container contaminated contradicted contradictory contradicts
  contrast contributions controllers conundrum converted converting conviction convictions cooperate cooperating
  cooperation coordination coordinator copycat copying cords corgi cork corpses corrects corrupted costing costly
  couldve counted coupons courier courtesy courthouse covert cowboys coyote coyotes crackdown cradle crass crayons
  credibility creeper creeping creme criminally cringeworthy cringing crisp crispy crit critically criticised criticisms
  crocodile crook cropped crossfire crowding crowds crowns crucified cruiser crumbled crumbling crunch crutch crybaby
  css cucked cuddling curl curls cursing cushion cushions customization dabs daft dagger damages damp dangers daring
  darkest daycare deadpan deaf dearest debacle debatable debit decapitated deceased decency decently decorate decorated
  decrease defeating defeats deficiency deficit define definetly definitly deflect deflects deja deletes delivering
  delusions demise demographic demonic demonstration den dent dental deodorant departments deployment deposit derived
  derogatory desirable desks despicable despises destroys detect deuce devastated devoted devout diabetes diagnose
  diazepam dictatorships diets diff digit dilemma dine dinosaurs diplomatic dis disadvantage disadvantaged disagreed
  disappoints disciplined disconnected discouraged disgustingly dismiss dismisses dispensary disposal disqualified
  disruption dissenting distinct distorted distracting distraught ditched ditching diva dive dmg doctored documented
  documenting dodgeball dodger dodges dodging doggos doin dominated donkey dopamine dopes dosage dot doubtful douchy
  downloaded doxxing drained drawers drawings dreading drooling drought drowns drummer dryer drying dubious dummies
  dunked duo dvd dysfunction dysmorphia eagle easiest ebay educating efficiency effortless effortlessly elbows elegant
  elements elevated eliminated eliminates elites eloquent emailed embarassed embraced emergencies empathetic employers
  emptiness enact encounter encounters encouraged endorse endorsed enforcing engineering engines enlighten enraged
  enslaved ensuring entering enters entertains enthusiastic entities entrepreneur envious equating erect erection
  errands erupted esports euphemism euro euros evaporate eventual everyones examine exams exasperated exceeded
  exceedingly excess excluding execute executions exemptions exhaust exhibit exits exp experimental explicitly explodes
  exploration exploring explosive expresses expressing exquisite eyesight facepalm facto fades fainting fairness fairy
  faithful falcons fallout farce farmer farming fash fasting fatter faults fcking fearing feast feathers fellowkids
  ferry fibre fidgeting figuring fillers filters finalize financing fined firepower firms fixated fkn flaccid flamed
  flashback flaw flaws fleshy flier flippant floated flooded floods floored floss flowing focuses foo footpath
  footprints footsteps forecast foreigners foremost foreplay foresight foreskin forgettable forgiveness forgiving forks
  formation fort fountain fracture fraternity frauded freckles freeing freezer friggin frighteningly fringe frosty
  frugal fry ftw funky furloughed fuzzy gambler gambling gangster gaping gaps gasoline gasped gears gee geek gems
  gendered generalization generalizations generational genitals geniuses gestures getaway ghetto gifs gigantic giggled
  gigs girlie giver glowing goaltender goddamned goin goofed goose gospel goth govt gradually grain gram grandchild
  grandmas graves greener gritty grooming gtfo guarded guidelines guides gunfight gunna gunpoint gutless habitat hackers
  hag hahahah halls hallways halt hamster handfuls handouts handset happend hardship harmed harms harrassing hasnt
  hauling headphones headquarters healer hearings heartwarming hedgehog helmets heretics heroine hides hierarchy highkey
  hiker hitter holders homepage homer homies homosexuality hon hoodie hooking hookup hoop hoot hopelessly hopping
  hormone horns horseback hose hotdogs hots hotspots hover howl hubs humping hunch hungover hunters hurdle hurr hut
  hyperbolic ick icky icy idle imitated imitates imma imminent imperialist implant implication impolite import imported
  improperly inbox incompetence incorporate indicator indoor indoors inept inexperienced infamous infant infatuation
  inferior infinite infinitely influential infuriated inhuman inhumane initials initiate initiative inks inmates
  innocence insecurity insides insignificant insomnia inspection instability instance instructed instrument insufferable
  insulted integral integrated interfered interior intermission internally internets interpreted intersection
  interviewing intestines intimidate intolerable intoxicated introducing intruder intuitive invalid invasive invented
  investigated irritable irritates isles itch itching jabbing jamming jerked jest jewel joys judgemental judgements
  judgment justified juuls keyboard kidney killings kilter kin kinky kiwi kneecap knitting knobs knot knots knuckle
  knuckles laced lacked lactose lag landscape lanky lasting laurel lawsuits layers lays learnt lectures leeches legged
  leggings lego lemonade leveled licenses lifespan liners lingers lipstick literacy literature lithium litre loathe
  lobster lobsters logged longing longtime loo lookout looming looms louder loudly loveliest lucid luckily lucrative
  lumped lunches luring luv madman madness mag mains maintaining maintenance majestic makers managing mandate mania
  manipulated manufactured manufacturing mapping margarita margin marginal marker markers masculine massively
  masturbating matchmaking matchups meanwhile mechanic mechanism med medals meditation megaphone melbourne meltdowns
  melted menace menus meow mermaid merrily messes metaphors mics mil mileage mill millenials miner minimal mining
  miraculously misogynistic misquoted misremembering mist mistakenly mistress mixing mixups moan mobs mocked modes
  modest mofo moisture molested monetary monitoring monogamous monopolies monsoon moot morale mortal motel motive motto
  mouths mouthy muffin mumble mummy munchkin musicians muster mute mvp mystic mythology napkin narcissists narrowly
  nashville nationalist nationwide nearest needy neighbourhood nepotism nervously nervousness ness nest networks newest
  niche nickel nmom nod noed nominees nonchalant nonstop noo noone noses nostalgic nothin noticeable notices noticing
  notification notorious notoriously novels nuance nudity nukes nursery nutrition nvm nyxl oatmeal objections obsessing
  obsessive obsolete obtuse occasional occupation occupy occurrence offender offends offline oily oldies oligarchs
  omelette onward openings operator opioid oppress opt optics oranges organic organisation organize organizing orgs
  originated origins ouch oughta outcomes outlaw outlier output overboard overdose overdue overeating overlords overrate
  overthink packaging pads paints pairing palette paparazzi paralysis parasite pardons parkour parole parrot parroting
  participants participating parting partnership passage passages pastry pastures patent pathway patron patterns pause
  paused pawed paychecks paywall pearls pecker pedal peek peeled peer peeve peg pelvic penetration penpal pensions
  perfection periodically perks perpetuate persistent perspectives persuade pervasive pesky pessimistic petition
  philosophical phoned photoshop phrased phrases physician pickles picnic pictured pier pierced piggy pimple pimps pin
  pineapple pirates pisses planting platoon plausible playboy playful playground playlists plead pleb pneumonia poisoned
  poisonous poles pollution polyamory poof poops populations populism populist porno pos poser poses positional possum
  potion pots poured powerless praised praising praxis precaution precise precisely precision predators predicted
  prejudiced premiums prequel preseason preserve pressuring prestige pretends prevalent prevented priced pricey printing
  priorities proactive proceeded proceeds proclaimed procreate producer producing profession professionally profound
  progressively progressives projects prolly promotes pronounced prosperity prostitution protruding proudly provincial
  provoking psyched psychedelics psychos publicize publisher puff puffy puke puking purchases purchasing purge purged
  purity purposefully purposes pursuing pushback pushers puzzle puzzled pvp quad quake qualities quarry query quicker
  raccoon racked rake ramblings rampage rancid randoms rang ransom rapidly rappers rash raspberry rave razors
  reactionary realistically reap reassuring reboot rebounds rebuilding rec reccomend reception recommendations
  recommends reconnaissance reconsider recourse redeeming redirect reduces reducing redundant reeks reelected reels
  reevaluate referrals referred reform reforms refrain registration regrettable regulation rejecting rejuvenated relates
  relaxation reliever relieving reload relying remark remastered reminders removes renaissance rendered rendering
  renewable renewed reopen replaces repossessed reposting reposts reps requirements researchers resemblance resenting
  residence residency resigning resisting respectability resting restraint rests resurface retains retard retards
  rethink retires rev reverses revisionist revoked rhino richer ridiculed ridiculousness rifles rightfully rile ringtone
  rinse risked rly roasts rodeo rofl rosters rotations roundabouts router routinely royalty rub rudeness rum rumble
  rumour runaway sacked sacks sacrifices saddened sadistic safest saga sakes salesmen salsa sang sank satan saucers
  sausage scandalous schemes scholars scissors scoreboard scores scrap scrape screech screens scrims scripted scripture
  scrubs scythe sealed secured seeds segments select selfies selfless senseless sentient ser settings seventh sewing
  shades shafted shaved shell shells shifting shines shinobi shitlord shitshow shivers shocker shouldve shoved shredded
  shrimp shrinking shudder sidelines siege sighed sighs significance silently similarity similarly sinful singles sinks
  sinned sinus sitcom sitter skater skating skits skype slacking slapping slaps slate slaughterhouse sled sliders slips
  slop slope slum slump sluts smacked smacks smashing snappy sneaked sneezing sniff sniffing snipe snorting snot snowy
  soaring sobriety sociable sociopaths sod sodas sole solutions solving sovereign soy spaces spaghetti span spanking
  spawn spear specialists specialty spectrum speeches speechless spells spewing spic spice spidey spinach splash squads
  squirm stain stall stalls stances standpoint stans starch stares starfish statism stem stereotypes stereotypical
  sticky stimulating stirred stocking stomp stomped stoner stoners stones stoped storms stove straights strangest
  strangled strap strategic straws streams strep stripped studios stuffs stumbled stump stun subhuman submarine
  submission subscription subsequently subsidized substance succeeds succinct suing suite sums sumthin sundae
  superfluous supermarket supernatural superpower superstar supervisor suppress suppression surrogate suspense sustained
  swallowed swallowing swapped swastika switches swords sympathetic tactic tags tails tainted talents tangent targeted
  tasting taunt taunting taunts temper tempered tempt tenants tendies tendon texted themes thereof thesaurus thicc
  thighs thos thrash thrill thrive throbbed thump thy thyroid ticked ticking ticklish tiddy tile tilt timeout timer
  tirade tis tix toddlers tofu toilets tomatoes toothbrush torso tortured tossing totalitarian touchy tourism towel
  towers traction tractor trailers trainwreck transform translates transphobes transplant transported traps traumatic
  traumatizing travelling trays treasures tremble triangle tribes tricking tricky trim trolled trumps trusts tryed
  tshirt tubes tucked tuna turnout tutorial tweak tweaking twit typography unbalanced unbelievably unborn uncaring
  uncertainty unchecked uncles underside undoubtedly unfamiliar unfinished unfit unfollowed unhelpful unicorns uniforms
  unimportant uninteresting units unlimited unlocking unpleasant unreliable unsolicited unstable unsubscribe untouchable
  untreated unwatchable unworthy upfront uphill uranium urine utopia vaginal vain valve vandalized vanish vax vaxxers
  vegans venom verdict vermin vices vicinity villa villains vine violin virtue virus visitors vitamins vocal voiced void
  volleyball voluntary voodoo vortex vulgar wacky wakes ward warlord warmth warnings warped wasp watery waved wavy
  waxing weddings wee weirdness werent whatnot whiff whipping whips whispered whistles whoa wield wifey wimp wireless
  wisely withdrawl wobble woes womens wonderfully woo wooden woohoo woot wording workshop worthwhile wretched wrists
  wronged wrongly yardstick yarn yells yoghurt youngest youths yum zebra zipper zombies zoom abandon abathur abduction
  abductions abomination abou abridged abrupt abs abstract absurdity abuser accessing accidently accommodate accordingly
  accusers accustomed achievement achievements achy acquaintance acquaintances acquisition acquitted acres acronym
  activated activation activism actresses adamant addicting addicts adjectives adjust adjustments admins admiration
  admission adn adolescent adoptive adrift adulthood advances adversary adversity advertise adverts adviser advisers
  advisory aesthetic aesthetics aff affectionate affiliate affiliated affirmative affirming affirms aficionado afterlife
  ageing aghast agreeable airborne airline airplanes ala alchohol ale alias alibi aligned alike alimony alligators
  allowance allstar allways almighty almond alongside altering altitude ambient ambulances ambush ambushed amends amigo
  amnesty amputee amusement anarchists ancap aneurysm angelic angers angina angling animations anon antenna anticipate
  anticipating anticipation antics antis antisemitism ants anyhow apathetic apologized apostolic appearances applauds
  appliance appliances applicable appoint appreciative approached approaches appropriately approximately aquarium
  arbitrary archive armies aroma arose arrogance arrowverse arses arteries arthouse artifacts asbestos ascend askreddit
  asphalt aspie aspirin aspiring assassins assemble assessments assignments assigns asst asterisks astonished astrology
  astronauts astronomers astronomy astroturf atrocity att attach attachments attending attest attorneys attracting
  attractions attributed attributes auctions audacity auld auntie aura automated autopilot autoplay autopsy autumn avail
  availability ave averages aversion awakening awed awfulness awkwardly babes babysitting backhanded backpack
  backpedaling backseat backstory backtrack backups backward backyard baddies badger badges baffled baggage bahaha
  baited baiting balding ballet balling balm baloney bam bandages bandaid bandwagon bane banked bannable banquet bantz
  baptism baptized barbaric barbed barf bargaining barged bark barometer barring bashed bashes bask basterisk bathe
  baths bathtub batted battered batting battleship battling bch beaches bearer beasts beatable beatiful beau beds
  beetles beggar begs behaviors bein belittle belittling bellybutton benched bends benham benign benzos bested bestest
  bestof betcha betraying betrays bets bettering beverages bew beware bidding bighead bikini bilingual billboard
  billboards bimbo biography biologist bipartisan birthed births bison bitrate bitten bitterness blackboard blacked
  blacklist blacks blankets bleached bleachers bleh blemish blend blinded blinders blindfold blindfolds blindness blinds
  blissfully blistering bloating blob blockade blockage blockchain blocker bloggers blokes blond bloodbath blooded
  bloodthirsty bloom bloopers blouse blueberry blur boarding boast boers bojangles bomber bonded boned boneless bonfire
  bong bonnet bonuses boobies boomer boomers boosting bootcamp bootlicking bop bops boredom bork borrowed bosses bottled
  bottomed bouncer boundless bounds bouquet bourgeoisie bournemouth bowls boxer boye boyfriends braced bracket brady
  braid brainless brake branded branding braver breaded breakers breasts bred breeders breeds brethren brewery
  bridesmaids briefcase briefing brightly brilliance brilliantly broadband broadcaster broaden broader broner brooding
  brotherhood brotherly brow brushes brutals brute bthr bubbling bubbly buckles bucko budge budgets buffet buffets
  bugger buggy bulbs bulwark bumps bumpy bun bundle burdens burro bushes busiest busses buttcoin buttery butthole buyers
  buzzed buzzwords bystanders byte cabbage caller calmly camaraderie campfires campground campuses canal canceling
  candlelight candles canes canisters canoe canvas capes capitalistic capitulate capped cappuccino captions captivating
  captures carbs cardio careless caressed carlsbadistan cartridges carver cashews cashier casinos cassette cassettes
  catcher catchy categorically cathartic catnip cauliflower causalchildabuse caution cautiously caveat caved caving cbd
  ceased celebrations celebrities celebs celestial cellphones centred centres centric ceremonies certainty certificate
  certified cesspool chad chameleon championships char characatures characterization charade charcuterie charger
  charisma charismatic charter chased chats chauffeur cheapest cheats checklist checkout cheddar cheerleader
  cheeseburger cheesy chem cheques chic chickenpox chickenshit childbirth childcare chippy chlorine choirboy chopped
  chopping choppy chore chorus chrissake chu chub chuckling chump chunky cider cigs circlejerking circuits circumcision
  cites citrus claps classics classless classmate claws cleanly cleanup clearance clears clench cleric climber clinch
  clinical clinically clinics clipped cloak clocked clockwork closes closeted clot clotting clouded cloudy clout cnn
  coals coaster coated cocked cockroach cockroaches cocktails coerced coercive collab collaborated collapsed collarbone
  collars collects colleges colombian colony colt combine combing combover combust comedyheaven comfortably comically
  comin commence commencement commentaries commentating commentators commissioner commits commodities commons comms
  commuter companion companionship compares compassionate compatible compelled compensate competitiveness compilations
  completly complexion compliant complicit compliments composed composer compromised compromises comps compulsive
  conceive concentrating conception concerts conclude concussions condemning conductor conductors confidential
  confiscated conforming conformity confronted confronting confuse congratz congressmen connects connotation conq
  conquered conquest consciously consecutive consented consequence consolation conspiracies conspirator constructed
  containment contemplate contemporary contemptible contend contender contention contentious contents contestant
  contested continent continuum contraception contracting contractions contributes contrived conveniences convent
  conventionally convulsions cools coordinated copper copypasta corgis corny coroner corporal corpus correlated corveyor
  costumes cosy coughing counsellor counterpoint counters countrymen countryside coups courageous courtroom cowardly
  cowgirls cozy crabs crackhead crafting crafty crank cranking cranky crate crave craves cravings crawfish crazed
  crazier craziness creamer creepers cremated cretin crib cringed cripple crippled cripples criticises criticising
  criticizes critique crock croissants cronies cropping crosspost crossposts crouched crude crumbles crusade crusts
  cryptic crystal ctrl cub cue cuffs cuisine cultists cultivate cummies cunning cupcake cupped curated curiouser curly
  currency curtains curves cus cushy cussing customize customs cutters cyber cyst dabble dancer dandy dangling dankmemes
  dared dares darned dart das dashed dashers dastardly database daunting daydream daydreaming dayum dayz dcpromo
  deafening dealership dealings debaters debunk debunked debunking decay decaying deceive deceptive decisively declines
  decoration decry deduction deductions deemed deface defamation defeatist defecation defect defective defencemen
  defenseless defenses deffo defies defined definite definitions definitively deflated deflecting deflection deformed
  deformity degrading dehumanizing dehydrated delegate delegates delicately delirium deluded delve demanded demeaning
  dementia demisexual democratically demolish demolished demolition demonized demonstrated demoted denim density
  depicted depictions deport depraved depreciation depress depressive deprived derpy descent deserted designated
  designing desired destinations destined destitute destroyers destruct detached detaining detector determine devilish
  devote devotion devour dex dfac diagnoses dial dicey dickish dictators differ differentiate differing diffrence
  diffusion digitally digits dignified dildo dim dimension dimensional dimes diminished diner ding dining dint dioxide
  diploma directing dirk disable disappeared disappears disappointments disarmament disbanded disc discharge disclaimer
  disconcerting discreet disgraced disgraceful disgruntled disguise disgusts disinterested disloyal dismissed disobey
  disorders dispatch dispatcher displayed disposed disprove disproven disputes disregarding dissapointed distancing
  distaste distasteful distributed districts ditto divergence divert dives dividing dmt dna doco doe doggy dogma doh
  doink dolls dom domain dome dominating dominion donated dong doorknob doorway dorm douchebags douches doughnuts downer
  downgraded downplay downplaying downward dowry doxie doxies doxxed dps drafts dreads drenched dries drip dripped
  dripper dripping droves druggie druggies drums drunkard drunks dtr dual dubbed dubs dulled dumbasses dumbstruck
  dumping dungeon dungeons duped dusty dva dwarfs dwell dweller dwelling dyed dyin dynasty dysfunctional dyslexia
  dystopia earnest earning earthers earths eases eaters echoing economies ecstasy ect eczema editor editorials eerie
  effected effecting egos egregious ejected elastic elders electing electricity electronic elephant eligible
  eliminations elitism elitist elitists emasculating embarassing embarrasing embarrassingly embassies embedded
  embezzling emerald emerging emotionless empathize emphatically employ emulator enable enacted endanger endeavors
  endgame endorsement endorses enduring enema energetic enhance enlightened enlightening enlightenment enlisted ennui
  ensign ensues enthused entice entirety entrance entrepreneurship equals equate equity erected erotic err errand
  erratic erupts escalates espousing espresso est establishes establishing estimates ether etiquette etsy eugenics
  euthanasia evade evaluate evaluation evenings evergreen everloving evident evolving exaggerate exaggerating examined
  exceed exceeding excite exclusives execs executing exemplary exercising exert exhibits existential exited exmo
  exorcism exotic expansions experimentation experimenting experiments expertise expiring exploit exploitation exploits
  explored export expressed expressions expressly extensions extermination extravagant eyeball eyeballing eyebrow eyed
  eyelashes eyelid factories fading failures fainted faithfully faker fallacious falsely familiarity fanatical fanmade
  fantasize fantastically farted farthest farting fatalities fatality fatlogic fatness faulty faux favorability
  favorable favoured favours fawning fax fearful fearsome feces feefees feint felons females femenists feral ferocious
  fertilize fester festivities fetal fetch fetishes fetishists fiancee fiat fickle fictional fiddle fiends fierce
  fiercer fillings filmed filmmaking finalized finances financials fines fingered fingernail fingernails fingerprint
  fingertips finite fir firearm fireball firefighters fished fishes fishy fitness fitted fixable flabellina flailing
  flairs flakes flamingo flashlight flats flattered flattering flaunt flavours flawed fleece flexibility flexible
  flexing flinched flirtation flirts floats flock flour flows fluent fluids fluke flung flush flushing flustered flyers
  flyover fml foden foggy foil foiled folding follower fondness foodie fooling footballers footing footprint forbidden
  forcefully fore forearm forearms forecasts foreigner forensic foresee forex forfeit forked formally formatting
  formulate fortress forty fouled founded foxes fps fracking fraction fractured framing franchises francs frantic frat
  freestyle frequency freshly frickin fright frighten frightens frosted frown fruitless frustrations frying ftfy fuckers
  fucks fudge fueled fulfilling fumble functioning functions funerals furiously furnace furrowed furs furthest fury
  fusion fussy futile fwiw gab gaga gagging gall galleries gallon gallons gametime gangs gangsta gank ganks gardener
  garfield garner gasping gatekeep gatekeepers gather gauge gauntlet gaydar gayest gazing generalized generate
  generously genetics genious genres gents geology gerrymandering gettin ghosting ghouls gib gibbering giddy gifted
  gilded gin girlfriends git giveaways glamour glaring glimpse glimpses glint glitched globalism globalists globally
  globe gloom glossed glued goalies goalpost goblins goddamit goddamnit goddess goldfish golds golfball gondola gong
  goober goodie goodnight goons goosebumps gop goto gots gottem gouge gourmet governance gown gowns grabbing gracefully
  gracious graffiti graffitied graft grammatical grams grandfathers grandmaster grandmothers granny graph grasps
  gratitude gravel graveyard gravity grazed greet grenade griefing grieving grinder gripping gritted grizzly groan
  groaned grog groggy groped grosses grossly grotesque grownups grudges grumble grunge grunt guffawed guided guild gulp
  gums gunfire gunshot gunst gushing gutter guzzling habitats hacking hahahahaha hails hairline hairy hallelujah
  hallmark hallucinating hallucinations hallway halo hams hamsters handcuffs handheld handkerchief handspun hanged
  haphazard har haraam harboring harbour hardware hardwood harming harmony harness hashtags hatchet haunts havin
  haystack hazy headbutt header headphone healers heaping heaps hearted heartedly hearth heathen heathens heavies
  heaviest heavyweight heckin hectic hed hedge hee heiress hellscape helluva helm helplessly hereby heresy heretic
  herpes hikes hindered hippo hispanics hiv hoard hoax hollowed homelessness homicidal hominem homophobes honeslty
  honked honorary honourable honoured hooman hoover horcruxes hormonal horsing hospitalised hosted hostess hostility
  housewife housewives housework hovering hrt hugely hugging hulk hum humane humbled humiliating hunger hunk huns hunts
  hurdles hurling hurty husky hydrated hydraulic hyperbole hysterics iamverysmart iceberg iced ideals identifiable
  identities ideological idgaf idolizing ifs illnesses illustrate imaging imbecile imitating immaturity immersion
  immersive immidiately immunocompromised impacted impactful impeding imperfect impersonating implementation implicitly
  implode impose imposes imposing impostor impractical impregnate improves inaccuracies inaction incalculable incentives
  inception inclined incognito incorrectly incredibilis incremental indecency independently indicated indicating
  indictments indifference induced indulged industrials inebriated ineffectual inexpensive infact infants infatuated
  infections infertile infidelity infiltrate infiltrated inflammatory inflate inflated inflating inflicted influenced
  informant infront infuriate infuriates inhabitants inhaled inherited initiated injunction injure injures ink innately
  innovation inquest inquiry inserted insidious insinuating insistent insomniac inspecting inspirational insta
  installation instigated instil institutional instruct instrumental integrating interacting interactions interchange
  intercourse internationally internship interplanetary interprets interstate intervened interventions intimidated
  intimidation intrinsically intros invaluable invariably invasion investigative investigator investing invincible
  invites invoking inward isis islanders isolation issur itches itd itt jackets jade jammies jams jello jellyfish
  jeopardized jeopardy jewellery jewels jihadi jobless jock jockey jog joked jokic jonesing jpeg judgmental jug juju
  jumbo jungler juniors jurisdiction justifiable kabhi kangaroo katana kawhi keemstar kek kickers kiddos killin kimono
  kindle kinks kisser kitten kitties knack kneel kneeling knickers knit knowitall kool kpins kpop kraft labyrinth lahore
  laker lamb lamest lance landmark landslide lapse lasagna laser lashing latte lauded laughably laundered lawns layer
  layered leagues leaky leaped leaping lecturing ledge leftover legalised legality legalization legislators legitimize
  lemme lemons lengthy lenses leopard lesbian lesser lettuce leveraged liberalism libtard libtards licence licensure
  licker lifeless lifes lifespans lifetimes lifts liga ligament lighted limbs lime limewire limiting limitless lineage
  lineman lingering lingo linguini lipsticks liquid litigation litterally lively loading loaned locally locate locations
  lockup loli lololol loner longboat loophole loops loosely loosing looted lords lotion lowered lowers lube luckiest
  lunatics lurked lurker lustful lyft lynching lyrical machete macho macro madhouse maga magazines magnitude maid
  maidens mails majoring majors malaise malware mamma manageable maniacs manic manifest mannequins mantra manual
  manuscript maple margaritas margins marinara marines marital marketed marriages marries marshmallows mart martial
  martinis martyr masala mashed mashing masked masochist mastered mastermind masters masturbated masturbation maternity
  matey matte mattresses maximize mayhem meatless mech medic medieval mediocrity megathread melon melt melting memer
  menacing menos menthol mentor merch merchandise merchant mercury merger merit merits mermaids messaged messaging
  meteor meteorites methodology metrics mezcal mia microphone microwave midichlorian milestone militants milkshake
  millionth milquetoast mindful mindfulness mindlessly miners minion ministers ministry minors miraculous mirrors
  misconduct misheard misinterpret misinterpreted misplaced misquote misrepresented misspell misspelled misspoke
  mistyped mixer mlms mmorpg mocha mockery modeled modeling modem moderately moderating mohawk moist molecule
  momentarily monitors monks mono montage monuments moody mop morbidly mortals mortar motherfucking motivating
  motivational motorists moustache mouthed mouthwash mugged mule mullet multicultural multiplying multitude mumbles
  mumbling mums munt murmur muscular mushy musicals musician musty mutant mutation mutations mutilations mysteriously
  nacho narcoleptic narrow nasal natal natives nausea naval nazis nbsp neato neckbeards necklace necks necrophilia
  needless negatively negatives negotiating negotiation neighbour neoliberal nephews nerds nerfs netbook neurons
  neurosurgeon neurotic neurotypical newbie nfc nick nickels nifty nightly nightstand nineteen nineties nipple nips
  nitpick nodding nods nofap nog noggin nominee nonononoyes nonsensical noodles normalize normalized normies nosed
  nostalgia nostril notebook notebooks nothingness noticable notified nudes nudged nudists numerical nun nutrients
  nutritional nutshell nutter nylander obj objectifying objecting objectives obligation oblige obs observant observing
  obsessions obsessively obstacle obstacles obstruct obstructed obtained obvs occult occupied occured oceans ocs octopus
  oculina offending offerings offhand offset offside offsides okcupid olden olicity omfg oml onerous oneself opener
  opiate opiates opposes opposites ops optimal optimist optional orb orbit organ organise orgasms orgies originals orisa
  orphanage oughtta outage outclassed outdoors outfits outlandish outlaws outlive outnumbered outplaying outrageously
  outsider outsmart outweigh overblown overbooking overcoming overgrown overlay overloaded overpowering overreact
  overreacted overreaction overseas oversell overshadowed oversized overtakes overtly overturn overworked oysters ozone
  pacing packets painkillers palpable pander pandering panned pans panting par parachute paraded parades paradox
  parental parity parlor parries parry parse participant participated participatory partying passionately pasting
  patriarchy patronising payback paycheck paypal pdx peacefully peanut peanuts pear peas peasant peculiar peddling
  pedestal pedophiles peeling peeves pelicans penalties penetrated penguin penguins pennies peppermint peppers
  percentages percentile perceptions perimeter periodic perma perseverance persistence persona persuasion pertinent
  perverse pessimism pester pesto petite petrol petulant phenomenon phoney photograph photoshopped phrenology pickling
  pierce piercings pies piety pigeon pikachu pillars piloting pinched pine pinned pinning pins pipeline pipes piracy
  pish pitched pitches pitiful pits plagued planets plank plantation planted plasma plastics playin playmaker playtime
  pleaded pleading pledged plight plow ploy plunder plural poked pokes polar polarized politicalhumor pollen polluted
  polluters polly polygamous pompous pony ponytail pooping poorest poppin poppy popsicles pornstars portable portal
  ported portfolio portraits portray portrayal portrayed pose positioning positivity postage potent pothole potluck
  pouliot powerhouse powerplay pox prancing pranks prayed preached precinct precocious predicting predominantly
  preferably preferring prefers prefrontal prejudice premises premium prenup preparation preparations prepares preparing
  preposterously prerequisite preschoolers prescribed presenter presently pressured pressures presumption pretense
  pretentious prettier prevailing preventing prevents prez primal primer primitive printer priority privately probation
  probes procedures proceeding processing prodigy produces productivity profusely prog progressed progresses prohibited
  projections proletariat prominent promotional prompted prompts prop prophecies proposals proposition prosecute
  prosecuting prosecution prosper prosthetic protagonist protective protector protester protocols proudest proverb
  proverbial providers province provoked proxy psp psychiatric psychopath psychopathic psychopaths psychosis ptsd pubes
  pubic publish publishers pubs puddle puked pulse pumping pumpkin punctuation pundit pundits pupil puppets pups
  purgatory purging pusher putz quadruple quantities quantity quarantined que queer queuing quilt quiz quotation quoted
  rabbi racialized racking raft ragged rags railed railing rainforest rakes rallies rallying ram rambles ramp rapes
  rationalist rationalize rations rattling razorback reactable reactivated reactor reactors readers readily realisation
  realises reaping reappeared reasoned rebranded recap receipt receivables receptors recess recession recieved
  reciprocate recliner recognizes recollection recommending recounts recoveries recovers recreate recruits redder
  redeemed redesign redistribution reel referee reflects reflex refresh refreshingly regain registering regretful
  regretting regulars rehearse rehearsing reincarnation reinforce reinforcement reinstatement rejoin rekt relegation
  relevance reliant relies relieve relish relive reluctantly remarried rematch remedy remindme reminiscent remix remorse
  renamed renewing reopening repairing repairs repay rephrase replacing repository represented representing repressed
  reprieve requested requirement rescues resentful resentment reset residences resigned resilient resistant resolve
  respective responder restful restored restoring restricted restricts retaliation retardation retort retrial retro
  retrospect retweets revamp revealing reveling reversal reversing reviewing reviving rewatched rewriting rhythms ribbon
  riches riddled rife righteousness rightly rihanna riled ringing rioting riots ripoff risky rny roach roar robberies
  robe robes robs rocked rocketed rockin rockstar rod roller rollerblades rollercoaster rosy rotting roughly rousing
  routing rowdy royale rubies rugged rugs ruler rumbled runescape runner runners ruse rushes rusted rusty ruthless saber
  sacrificed sacrificing saddens saddle sage sail sailed sailing sailors sails saintly salah salaried salmonella
  salvation samples sandals sans saskatoon saucer saver savor savvy sawed sawing saxophone scaled scales scaling scalp
  scalpel scammer scammers scanned scanner scape scapegoat scarecrow scarier scarves scat scenery scents scepter
  sceptical schadenfreude scheduled schedules schizophrenia schizophrenic schlock schooling schtick scientifically
  scooping scorching scorers scorpion scousers scouts scrambled scraped scratched scratchy screening screenings
  screwball scrolled scrubbing scrum sculptures scummy seagull seasick seasoned seasoning sections securing seduce
  seduction seeded seized selective selfishness sellers semblance semichah semitic sensational separating seperate
  sepsis septic sequels sequitur sergeant servant sesame seventeen severed sexualised sexualized shading shadowy shag
  shaky shallower sham shampoo shapes shard sharia sheeple shelf shelling shelved shifts shilling shinys shitbird
  shithead shitstorm shoppers shore shortcomings shortest shortsighted shortstop shotguns shouts showbox showers
  showtime shreds shroud shrugs shrunk shudders shuts sickened sickening sicko sideburns sidewalks sighted sights sigs
  silicone silk silliness sim similiar sincerity singling sings sinuses sitters sixes sixteen sjw sketch ski skiing
  skilled skillfully skinnier slain slander slapped slash slaved slaving slaying sleeper slew slick slipping slit slogan
  slogans slomo sloth slumber slumping sly smallpox smartly smartphones smarts smelled smite smog smoker smokes smoothie
  smoothly snag snapchats snark snarky snarl snatch sneakers snek sniper snippets snitch snitches snowing snowpack snows
  snu soar soared soars sobs socialised societies sociopathic sockets softer somethin someway sorcery soulmate soulmates
  sovereignty sow sows spa spacing spank spared sparked sparking sparse spartan spastic specializes specifics specify
  specimen spectate specter speeds spiderman spiked spilled spills spiral spiraling spire spirited spiteful spoiling
  sponsors spooked spooky spool spoons spotting spouses spreadsheeters spreadsheets spree sprinkle sprouting spun spurt
  squash squats squeaked squealed squeezed squidward squishy sry stabbings staffer staffers stages stair stakes stalked
  standalone standardized standoff stanky staples starboard stardom startup starwars stashed stateless statistically
  statute stave stealth steering stepmom stereotyping sterile sterilized stern steroids steward stg stickied stigma
  stinger stipulations stirring stirs stitch stl stocked stoic stomping stoned stoning stools storing stormed
  storytelling straightened strained straining strapped strategies strawberry strawmen strengths stricken striker
  striking stringy stripe striped stripper strippers strips strive strokes stroll structural stubbornness stubby stumble
  stumped stuns stunted sturdy stutter stylist subconsciously submissions submissive submitted subordinates subscriber
  subscribing substances substantially subtly suburb successes sufficiently suffocated sugars suitable suited
  summerhouse sunscreen sunsets superb superiors supermax superpowers supple supplements supplies surf surfaces surfing
  surgeries surname surpassed surrendered surveys surviving suspending suspension suspensions suspicion swan swat
  sweatie sweeps sweetener swelled sweltering swiftly swimmer swipe swiped swirling swordfish syncing synonymous syrette
  systematic tablet tabloid tabs tac tackling tailgate tailing takedown takeover taller tamales tampering tangled tankie
  tankies taped taper tard tarnish tarp tasteful tasteless tattooed taxis teabags teachings teal teaming teared tease
  technique teddy tee teething tekken telemarketers telescope telescopes templates temples temps temptation tempting
  tenderloin tequila teriyaki terrain terrifies terrors textures tfw thang thathappened thay thc theist themself
  theocracy theological theorist theorists therm thet theyd theyll thieving thinkers thinly thirst thiya thor thou thr
  thrashed threshold thrilling throne throwaway throwaways throwback thugs thumbnail thwart tickled tickles tidbit tidy
  tiers tightens tik timelines timers tines tingle tingly tiniest tinted titanium tithing tldr toasted toasting toasty
  tok token tolerable tolerated tones tonic toppings torb torch torment tormented tornadoes torpedo tortilla tortillas
  tortures torturing tosh tournaments tourneys towed tracing tracked trader traditions traitorous trajectory tramp
  trampoline trance transfers transformation transitioning translating translucent transparent transphobe traumatised
  traveled traveler tray treacherous tren trench trials tribal trimming trio trippy troglodytes tropical trough
  truckstop trumpie trunks truthful truths tryout ttigers tugging tumor tumour tunes tuning tunneling tunnels turbulence
  turf turnips turret tutorials tweaked tweaks tweezers twitches twitterverse tying tylenol typhoid typhoon typos tyrant
  tyrants tyre ulcer ultimatums ults umbrella unabashedly unanimous unapologetic unavailable unblockable unbreakable
  uncalled uncanny uncertain uncharacteristic unconditionally unconfirmed uncontested unconventional unconvincing uncool
  uncorrupted undead undergrad underpaid underpants undertaken underwater underwhelming undeveloped undone uneasy
  unfaithful unfazed unfiltered unfounded unholy uni unidentified unilateral unintended unintentionally unis uniting
  unjust unkind unlawful unleashed unload unloads unnerving unnoticed unprepared unranked unrepresentative unrest
  unsatisfied unsatisfying unsavory unselfish unsightly unsolved unsub unsubbed unsubscribed unsuspecting unsustainable
  untimely untouched unwarranted unwashed upbringing upgrading upheld uphold upholding uploading upright uprights
  upvoting upward urethra urging url usable usps vaccinating vacuum vacuums valentine validating valium valour vape
  variation variations varies vasectomy vaxxed veggie velvet vendors vengeance venti ventura venue venues verbally
  verified verry verses vertical vessel vey vibrating vic victimized videogame vie vigil vigorously vindicated vinyl
  virtually visions visitation visualization vital vocals voicing vomited vouch vow vpn vulture waifu waiter wakeup
  walker wallow walnut wander wank wanker wankers wannabe warden warfare warrants warships warthog washout wasteful
  wasteland watcher watercress watering waterproof waving waxed wealthiest webcam webcams webpages wedlock weebs
  weighted weirdos welcomes welding wells weplay werk whereas whichever whiplash whirl whisky whisper whispering whiter
  whitest whitey whoosh whooshed whos wich wifi wil wilderness wildfire wildly willed winding winger wipers wiping wires
  wised wiser wishlist withdrawn wittle wld wnm woe womp woodchuck woodwork wooshed wooshing woozy wordpress worldnews
  worshipped worshipping woww wrapping wrath wrestle writ writings wrongdoing wtaf wth xenophobic xkcd yank yanking yawn
  yawned yearolds yeesh yiu yolk yous youtubers zealots zebras ziip zinger zip
