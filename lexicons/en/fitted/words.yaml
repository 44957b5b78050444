# Written by benchmarks/refit.py; do not edit. lexicons/en/fitted/NOTICE.md credits the corpora.
words: |
  the i to a and you of is in that it for my was this on me with be have not are like but at so just your out about all
  as he up they do had what get one from her know we if can his an him would love when people good think no time more
  them there will how got too or see really by she been now has some who here go back want right were much going their
  did still because way man only could never even than after over make very day off then being our say down into said
  thing should bad something first us feel better great why lol any need old am other thought well little take work look
  hope sure made before years year someone best last life http pretty same always new again game those actually though
  mean guy gonna ever come things sorry tell these home find friend help where getting its long makes went doing also
  every give anything two away happy most while does hate nice lot through wrong told looks thanks put around post money
  fun left many saw hard night own nothing point came let trying without head which real try enough use whole keep next
  person probably play might friends u everyone read shit believe face another stop least wish fucking today place found
  hear guys show seen else kind girl job done thank having care call glad already lost looking such used must both heard
  big yourself took cool since until anyone live kids understand end idea name everything s world hell car fuck myself
  team against far mother amazing school part few awesome week remember comment guess coming saying woman happened bit
  family gets making sub dude funny felt talk eyes says stupid talking ago sad luck times true days boy heart leave damn
  problem start dead video wanted once reason hand yet house watch wait mind yeah dog ask seems called knew kid may
  asked stuff child maybe room hit under different morning news agree please weird change definitely high second yes
  free sounds run men beautiful story baby season stay wife interesting kill playing started feeling alone haha pay
  father taking together full parents thinking door gave move word tonight open women children joke phone top almost
  favorite brother water win worse dont fine needs less happen exactly hurt son three fact front sense turned crazy food
  tried literally side deal terrible able gone question close late okay each watching looked half minutes worst between
  died months poor surprised case either goes wants hours hands killed matter shot cute soon behind games country loved
  miss seem wonder quite bed course buy sick young moment working during eat sex enjoy hot rest words instead worry
  comes die fan party cold forgot means couple death absolutely rather cut kept lose others movie ones appreciate chance
  hair ready support mom super past completely later outside answer worth afraid waiting turn fight nobody cat easy body
  break laugh sweet feels pain wonderful kinda police running sleep small comments perfect seeing sister sucks awful
  missed round using anymore become check dumb excited meant ass played song hour mine reading single weeks fire line
  sound entire state happens anyway bring imagine picture possible book himself horrible lmao pick tho dad knows scared
  fell god realize telling birthday drunk forget tomorrow husband stand government needed number amp finally self sent
  works girls mouth taken takes broke cause class given inside thread totally walk black angry beat early report safe
  boys set curious month music advice dinner future giving paid sometimes feet honestly white asking business experience
  human opinion players power trouble listen meet sit speak age crying living road caught drink issue middle office sir
  boyfriend brain group longer loves shut straight fast history plan serious date expect floor noticed often order
  posted red doctor ran company cried gun huge strong town blood fair law sharing account light proud sign changed
  internet reddit situation stopped won bro bus fans hold important racist watched city dark ended wall link war welcome
  across article laughed level liked usually along tired train wow control learn low minute save seriously gotta mad
  pass relationship table type weekend alive bet especially forward thats whatever fake hoping idiot interested lady
  near cake normal player shows attack calling eating sort teacher themselves disgusting drive vote brought episode
  hilarious legs lovely posts public trust ball cry everybody five girlfriend gold loss married met moved piece send
  surprise daughter deserve explain eye supposed truth worked bitch confused fall killing short worried fear ridiculous
  smile spent actual character clear hospital trade anti million non skin street voice wanna dream drop questions
  response share system driving four lie likely mistake points shame ugly window hurts laughing list broken smell store
  bought missing passed sat similar choice crap difference losing meme yesterday area argument clearly due figure
  learned leaving likes mess murder problems stuck test till title wondering write ahead basically blame evening huh
  mate sitting walking arms moving price reply tbh tears attention bottom fat honest lucky partner threw clean known
  lives service twice act beer buddy cant ice media message obviously subreddit somebody yours calls coffee fault foot
  gives health lay step arm dropped knowing spend term third catch correct extremely issues paying six social summer
  thinks unless above court creepy deep goal meeting rich ring shoes special throw trip truly wearing woke air allowed
  horse online posting pull starting walked empty failed follow ground touch wear anybody blue lying neck nose oil
  political ten wedding began common dare evidence keeps saved somewhere stick strange biggest closed doubt original
  scene shop snow stood cringe difficult except quick race respect somehow add bar based bunch cover dance fellow
  football hearing nearly offer space upset view warm college conversation disappointed exact fighting hug information
  insane listening lunch match mostly older position president rain sell simple suck waste bill card church decided
  feelings notice putting stranger boss busy coach etc expecting extra fingers finish guns info interview loud shooting
  student tax wan admit ate bag complete didnt fish mental odd photo pissed prison thoughts towards amount asleep cost
  dear drinking example finished forever gotten helps league opened paper quiet scary shoot troll annoying ashamed bank
  books dying fantastic favourite fix general held kitchen legal positive pulled seemed showed visit assume certain
  community jealous market pictures return stomach upvote weight accident awkward boat claim contract double driver form
  happening helped king letter shall soul tree dangerous decision drugs enjoyed flat glass guilty ill interest itself
  main sold taste wake art bullshit checked choose cops election expensive final fool grow handle land lived page
  realized seat seconds series slow students teeth videos badly cannot hopefully key record tough upon version whether
  within younger apparently avoid born career certainly decent dirty dogs downvoted easily effort expected film garbage
  holiday pic places pregnant private reality regret rights secret sentence ship spot standing ways animals anxiety
  barely bigger brilliant cancer cheap cousin crime exist fit grew hat illegal names pizza ride stories username winning
  wins accept although border box finding lead mention mentioned option peace perfectly simply smart society teams text
  banned campaign cars count easier excuse flying force leg local personal prefer risk sexual trash wrote abuse action
  app attractive club drug ending grandmother personally refused silly throat unfortunately writing aware boring careful
  chest despite dress faith fly holding ignorant incredibly lack lots loving politics quickly rules shirt site starts
  suddenly tip toxic arrested bathroom board burn content credit damage disagree faces hang happiness jail join keeping
  language lights meat park picked present results station wet wind afternoon apart average became cares corner gross
  harder hated lies medical none note plane protect restaurant sake shower toilet truck balls breaking greatest green
  hardly involved marriage military otherwise plays reasons slightly steal written attempt available characters clothes
  ears facts field healthy hero hide judge nervous per pleasure plenty promise quality rape reaction recently reference
  removed rule sea success sun traffic accurate alright anywhere bastard block building cross decide defense energy
  enjoying falling hates helping herself incredible machine opposite push random sleeping smoke staff uncomfortable
  usual weather caused claims consider dating earth email filled folks heads joy jump large numbers related roll science
  several showing study throwing tweet wine absolute among asshole charged coat earlier former genuinely heavy highly
  movies nasty painful screen source style tea terrifying total treat turning turns willing afford bear brave bud cats
  covered cream draft forced fucked higher laid lonely multiple obvious onto pro proof purpose raise research search
  steps swear talked zero aunt carry cheese color compared considered considering contact continue crowd dry everywhere
  focus injured kicked omg queen release rid security value via winter agreed false finger foreign further hugs hundred
  jobs process rent responsible star statement breath concerned context embarrassing ends forgotten helpful hey holy
  idiots injury lawyer lied lines major milk monster photos rock shocked signed therapy uncle abortion bother carried
  gas gift hotel hungry imo jokes kidding knowledge letting massive memes patient promised rude slowly solid songs
  speech terms track yellow added band build calm complain constantly countries daily danger deserves dreams event feed
  following freaking grandfather heat ideas ignore indeed leaves logic nightmare parent porn pure quit refuse ruined
  screaming speaking speed taught thrown yay accused adorable animal anyways attacks below beyond bless camera cash cop
  defend dollars evil female fired hits horror kiss knee knees lately laws lower neither performance rate river split
  sports staying whenever wild background behavior blind bot bottle cancelled chat chicken confidence cook cup currently
  drove edit entirely fail figured flight gym hole honey immediately impressed journey kick killer marry ordered plans
  puts rare result row shitty size stealing teach understanding worries album battle beginning breakfast brown burned
  channel closer crisis customer depression doesnt effect explanation fixed funeral gorgeous image karma miles outta
  pack path pot potential properly property pushing reasonable religion shock shoulder smh tells update adult babies
  blow cheating complaining create cruel desk edge garden goddamn humans idk knife lazy managed mum noise owner pushed
  reached reminds stock suggest talks threat violent website beach bomb bridge buying cast center changing charge chief
  crash current cuz extreme flew grown innocent insurance meal offended opinions pants pathetic personality pieces pool
  popular pray professional sexy shift slept specific streets suit suppose ticket tiny understood voted warning weed
  workers acting adults begin beside birth bloody btw butt challenge created deleted delicious destroy dies downvote ear
  followed gate growing guard handed hanging hung impossible ladies learning memory named neighbour nurse offered period
  piss policy possibly press pretend professor radio raised reach remembered sees stayed stole tank voting weak base
  becoming bench bread celebrate chair climate data debate discussion embarrassed hahaha hiding however legit lesson
  meaning mode moments perspective proper range realised roof roommate rough ruin sadly sending sore spring subs
  suffering accidentally anger attacked bowl depends directly education eventually exam fully giant jerk loser male
  mobile model mouse naked natural notes opportunity orders plate practice program project rang regular role rolled
  shots sight stops tickets training travel university village waited whose wing anxious apologize arrived attitude
  believed billion bright brings camp chances changes comfortable culture emotional families finds flair fresh hitting
  latest liar magic map matters mirror moron national nature necessary negative officer parties pics playoffs pop
  recommend reported scream shook sides singing spirit spread states stone target tweets ability ban classic classmate
  colleague cooking debt depressed destroyed divorce eggs escape excellent familiar gang gender google insult knocked
  lake lane manager mark mass mixed options ourselves pet pleased pocket population relax respond retarded returned
  shouted soldiers spoke stream supporters surgery survive taxes thousand useful views wise active allow announced boots
  brothers confirm congrats crimes degree error exists failure federal generally genius hall handsome hill hire letters
  locked mood ought pressure relevant served settle spending stage strike tall treated trick votes accepted advantage
  argue basketball bored breaks breathing buried charges chill chose concept criminal depressing discuss drawing existed
  friendly hes host hunting illness kissed library loose master messages messed nowhere offense opening particular penis
  physical plastic plus previous prove racism religious rose saving seasons seats sky soup standard stolen tongue tool
  wholesome wont abroad address afterwards answers assault assuming bike concern conspiracy definition design details
  disappointing dislike dumbass eaten exciting farm file flag frustrating goodbye goodness grey humor invited justice
  leader leads legend memories moon net nonsense nuts panic pig rage relate rise safety selfish shaking shape stands
  successful talent therapist toddler useless wanting wash wishes annoyed army arrest bedroom bird blew button cities
  clue conservative daddy dancing decisions delete desperate discovered drama drivers fairly fancy faster forgive
  glorious guests hockey including joking keys kinds levels majority moves nuclear official passing planning pre provide
  rat recent recognize remind replace runs salt sauce schedule serve sing skills soft specifically theory ton trolling
  upvotes vacation vegan victims wide wood wtf yard alarm apply aside basic beating blocked bothered brutal chocolate
  comic companies computer corrected cutting drag entertaining epic famous favor flowers freedom fruit gentlemen glasses
  grade hopes hurting inches individual irony isnt jumped kills lift listened load lock nail nor officials parking
  planet pointing prices princess quote regardless remain sale scare shopping spell strangers subject tend tight touched
  treatment wondered wore airport basket becomes belt bitter bizarre blamed breathe cap captain childhood crack
  customers deserved doctors draw drew emergency emotions episodes explained explaining fallen gay golden hid hurry
  impact impressive lets makeup murdered offensive petty phones picking powerful prepared quarter raped received
  released sang screamed selling sensitive smaller smoking sport surprising switch unhappy universe victim violence
  windows wiped apartment apple artist bags benefit burst cards carrying cases cleared costs coward crossing department
  direction disgusted enemy filming generation guessing island jersey landlord limit loses material members millions min
  nine pair phrase physically pounds pulling puppy relief revenge snake solution stars stopping tear tries voters
  wasting abusive according alt beauty belly besides blessed burning circle civil clock com commercial confirmed copy
  crew curiosity danced dealing def democracy describe documentary duty egg exchange existence falls fantasy freak gain
  grab groups holidays homeless horrifying ignored knock location lord mistakes modern mountain neighbours nights
  operation overall owners parts percent pillow pink plant plot poster precious prince referring remove rush silent sink
  storm strength struck sudden swim swimming swing tore twenty valuable weapons winner appreciated audience begged blast
  brand budget built charity cheaper cheated cheeks clown comedy concert condition couch creative decades demand
  distance disturbing downvotes dump employees explains fights floating frightened grass hatred immigration include
  industry investigation ironic laughs mask miracle miserable mix owe packed pal patience pills products progress
  realise relationships responding sand sarcastic scam score screw scum services smells socks spelling stairs staring
  supporting suspect thousands trigger twist unexpected user valid visited warn wasnt wheel whoever yea abused
  administration agent alcohol answering arguing basement believes bell belong bin bye candidate clip colour counter
  crossed crush delight delivery direct disaster eight equal feeding figures frame goals guilt heaven ignorance income
  inspired instantly led linked links medicine mid mission mod necessarily orange penalty poorly rescue review rolling
  seek seven shared shooter situations solo solve spoiled standards stronger stupidity suggestion sweat teen terror thin
  tied toes trap ugh unit uses victory accent accounts actions ads aggressive apologies begins belongs bite bullet
  candidates caring chain cleaning comfort commenting competition darling delusional denied downtown effective elected
  entitled examination fed goat headed improve injuries international ive joined juice lad legally liberals lifted
  liking metal migrant minimum nah nails organization paint pretending priest primary prime reminder repost rubbish
  satire shake shown signs someday stretch stroke studies tape threatened tips tone topic trees underwear unique
  upstairs weapon whom worrying affect aim anime ankle appears bastards beg bleeding blog blows bout bringing bucks
  castle choices clapped click cracked defeat described disease dollar drinks dudes entered experiences eyebrows
  festival filthy financial fits foul harassment hardest healthcare highest honor horribly insulting intelligent intense
  invite justify lips matches member minor mins officially opens opposition owned panel pointed prayers purple reminded
  roads sacrifice savings separate sets sexist slipped stepped struggle suffer sunshine teenager testimony thick threats
  throughout unfortunate utterly wage wings witch youtube aged amazed answered anytime articles awake baseball beast
  behaviour bills blaming bone bones borrowed bug butter capital ceiling charming cheat claimed collection combat
  comeback commit confusion cooked cookies decade designed dish doors dressed duck edgy elections electric everyday fees
  fill forest frozen funding grandma guest habit harm honesty identity incel input introduce lame license management
  mentally menu midnight minds native neighbors nerves officers offseason ordinary papers patch perhaps picks playoff
  possibility pride profit protest pump punch raw responsibility rip romantic route sales salty setting significant
  silver sisters smooth sooner sugar swallow tail talented technically telephone terribly theme threads toast touching
  toward transfer trial triggered unable washed worker wouldnt youngest acquaintance acts alot appear areas badass bath
  beard benefits bottles burns cared charm checking cheers chosen classmates cleaned clever coast confident
  conservatives courage crown cult cunt deeply defending defensive director disorder drives dropping dumped excitement
  expectations experienced exposed filth fishing forcing furious ghost gods grand grave healing heck heroes hidden hip
  homes horses hunt immigrants insecure insight insults jaw landed launch leading legitimate lick loop loudly manage
  marks mayor nephew normally obsessed olds ours pages pee pilot print progressive queue rabbit rainbow recovery refs
  relatives repeat reports required riding ripped rope ruining scenes sexually sharp silence skip smiling socialism
  socialist somewhat sources spin spoken stress surely sword tag task teaching terrified thankful throws tower updated
  ups wages wallet warned wasted wave woods worn worthless youre absurd acceptable advance appearance appropriate arent
  asks attracted autism awhile basis birds blocking blown boiled bow bride burnt capitalism circumstances client closing
  coaching code collect colors connection consequences constant continues convinced cow coworker dates deny desire devil
  downstairs drank dull dunno dust east educated effects elsewhere excuses factor failing feedback fella fourth fridge
  furniture gosh growth guide handled happier heels hello hired housing humanity implying incels included increase
  influence intelligence kicking lecturer liberal limited logo marked monkey neighborhood package painting pen platform
  popped presents prize probe profile proven purse rates realistic remains remarks reminding remotely sandwich sarcasm
  schools scored settled shes shoulders shout sin skill sometime species spine spreading streak streaming survived
  threatening toy trapped trolls twelve typical virgin washing wealth whats wicked wished abandoned addiction applied
  appointment arguments assholes bait balance bang beaten beliefs bid bound cart causing cell chase chuckle
  clarification command committed conditions confusing consent convince corporate counting counts deals development dirt
  disappointment donate douche downvoting drops economic embarrassment empathy engage engaged essay events exhausted
  facing fascinating fence fields firm flex flies flip forgetting forty fought fuckin gaming gear grief guarantee guitar
  hating hats headache heal highway jeans killers lap laptop larger leaning lecture length lil lungs maid mediocre
  minority moral niece nightmares occasionally ocean parked particularly pays plain policies praying pretended prevent
  product promotion propaganda protection proved provided rarely records references rejected replying roast rookie
  rotten sadness salad screenshot screwed secretary seeking serving severe smashed sofa spots status struggling stunning
  sunset supper switched television thru tour trailer types unpopular upper van vid vile yelling aid analogy anniversary
  approach attorney audio award awareness backed bbl beans beats bias bicycle bits bubble bucket cage capable cartoon
  cellar cents century chin citizenship clicked clinic clouds coincidence coins console core correctly criticism cursed
  cuts damned darkness delay dentist desperately diet dig discrimination disgust drowned elderly employee envy everytime
  fam fart fashion fatal favorites flatmate followers forehead franchise frog funds guaranteed guts habits halfway
  handling holds holes hostel houses instant invisible irrelevant judges jumping junk kindness licked lip logical mates
  measure mile mods mommy movement muscle newspaper outfit pit pity podcast pointless pound poverty ppl practically
  pressed privilege punished punk realizing recall relieved replies residents resolution retirement returns reveal rifle
  roster scares scratch searching section sentences shade sheep shocking shoe shutdown shy signing sleeve slide smiled
  soap sober soldier solved spam spare spat stadium stared starving stats sucked suspected sweaty terrific thief timing
  toys traded tragic trained unnecessary various vet voter waist web wrap yourselves ache admire adventure affected
  agenda amid angel approved assumed auto backwards bacon bare believing blah blank bodies boi bonus boot brakes bull
  bullied bullying bumper cafe calories campus causes checks cheered chef chip citizens closest clothing combo
  committing competitive complained compliment creating creatures crowded cure depth detail diagnosed discussed ditch
  drawer eats ego emotionally equally equivalent exclusive exercise fare feature fetish finishing flash flesh focused
  fortune fried frustrated generic genuine gif gladly goose grabbed grateful greasy greater gut happily heading heavily
  highlights homework hook hype imagined immature impeachment inappropriate incident independent ironically items jacket
  jam labor ladder loan log lump meds meta method mistaken nap nation nest nowadays numb obnoxious oddly oldest
  optimistic outcome overnight passive payment pension pets pie planned plates pleasant poll poop qualified rack rank
  relatively relaxed request revealed rice rode rolls root secretly sheets sites snapped sorrow sorts spirits spite
  stated statements stays strategy straw string sue suggesting surrounded targets tasted tech tent theatre thoughtful
  thus tier tons torn tournament trafficking traveling treats trusted unironically unusual utter vibes visiting vomit
  warns wherever wishing witness worthy yell zone access actively activities actor aisle aloud alternative amazingly
  appeal application artists assaulted attacking attempted barrel beggar bothers carpet catching champagne championship
  cheek cheer cheering chick chips circles citizen clearing communism communities comparison condescending condoms
  congratulations consistently contempt corrupt cousins coverage critical deadly deeper determined differently disabled
  discussing drain economy edited elder encouraging engine entertainment era expert farther fate fav favour fee finest
  flop flower friendship froze funnier garage gig grandparents hardcore harvest havent hmm hundreds impression insulted
  item keen kindly lab label legitimately lit lmfao loaded mail marathon marketing masculinity mentioning merely mindset
  morons mud mutual neat nerve nope nursing odds offering permanent piano pipe politician politicians popcorn potato
  powers praise preferred prepare proves pupils rally ranked rant rap referendum refusing regularly relatable relative
  replaced represent require responded retire reverse reward rocks rooms rushed sack scientist searched sec semi
  sentiment serial server shining ships shops singer skirt slams slip smash smelt socially sons starter steel suits
  supervisor supporter sweetie swept swollen swore systems tattoo temper territory terrorists tested testing theories
  thrilled toe tracks treasure troubles twin values vibe vision vulnerable wears wept whining whore worms wound wreck
  writer yep accepting activist addicted adding addition agency ages aint allegedly ambulance anarchist apologise
  apology apps assistant atheist attend author bars bat beautifully beef beings blowing boobs brush bully busted camping
  cancel candle cattle cereal chemistry choked cigarettes claiming clients clueless commitment compare comrade conduct
  conference conversations copied costume cough counted couples crashed creep cutest cycle dang dated deadline decides
  delayed delighted description destruction devastating differences discord dishes dodged dose dozens dragged dramatic
  drawn dried earthquake emails enemies enter entry environment examples exception execution existing experts faced
  feminism films fist fitting flights folk fools fragile frightening gag gathered genocide golf hairs hangover hateful
  height hobby hoped hopeful horrid improved incorrect juicy jury landing laundry lawsuit leaders lid lifestyle lion
  listed maintain mama math measles mercy messing meth minded misery misleading mock moms motorbike muscles narrative
  naturally needle nut object offers openly opponent palace pale pan patients peaceful permission photographs pile pls
  polite possession preference presentation prisoner prisoners production pun racing raising react receive recipe
  recommendation regarding register rental repeated reporting retail rings robot romance rooting roses rounds routine
  ruling rumors saddest safer salary sanctions satisfying scars scenario scheme shark shipping shite sigh sins sized
  slice slid slight slimy snap soda sorted sounded spider spoon squad stance steak steals steam studying subtle sunny
  supply supportive supports sympathy taxi teachers testify therefore thx tie torture tub tube twins twisted typically
  unbelievable underneath underrated updates upside upvoted users vague valley vehicle volume waiter waking walls
  writers yoga zombie accomplish accuses acid actors adds admitted adopt adopted adore alien allows appeared approve
  armed armor aspect attempts babe backup balloon bands barn beforehand bells beneath beta betting blanket bore breast
  bruh burgers carriage carrier cave central chaos cinema clarify clarifying climbing closet cloth coal coffin
  colleagues collected communication commute comparing complaints complicated condolences continued corridor creature
  cringey criticised crop cruise crushed dealt deck decline dedicated defeated degrees delivered developed device
  dialogue digging directions disgrace disrespect division doomed downhill dread employer equality essentially express
  expression extraordinary farmer fascism fetch finale flags foolish forum freaked freeze gentle gentleman gifts global
  gloves gotcha graduation granted guessed haircut harsh headline hearts hills homophobic hop horny hugged humour
  identify ignoring images imagining inevitable initial interests intolerant introduced jealousy kettle kidnapped
  kissing kit kittens kitty lawn legendary lent lightning liquor loans lowest luggage magazine marijuana mattress mic
  mighty migrants millennials mini minister mint misunderstanding mortgage motorcycle mysterious newborn noises nurses
  obsession outrage paperwork paranoid passes passion pasta perform permanently pond poo posing potatoes presented
  previously prick programs proving pub puck punish quietly radical rated rational reaching reads refer reflection
  refugees refuses reject removing replied representative resources respects restaurants reveals ribs ridiculously
  righteous robbed sank scale scandal screams sends shaming sheet shorts shouting skins smelled sour speaker speaks spit
  square stable stones subreddits sued suggested survey sweetheart tailor tap tastes tasty texting thirty thumb toss
  tragedy translate treating tribute troops tutor ultimate unfair vagina visa visible warrant waved weirdo whale
  whispered widow woken worship youth accuse admitting allergic amendment amounts amused ancient annoy applying arse
  assumption authorities awe awfully backing badge balcony bears bees behaved bent bible bigot bigotry biology blatant
  blocks boil bombs booze bots boundaries branch breed bum bump burden burger camps carefully celebrity centre ceremony
  chamber cigarette circus climb cloud clubs coin combined comforting comp compete confession connected consideration
  contributing controller controlling convenient convert coolest correcting corruption cos couldnt council courts cringy
  cupboard curse custom cycling darn dealer deliberately demanding desert despair dessert detailed dismissed
  disrespectful divided documents drafted dreadful dreaming earn elaborate emperor endless engagement enjoyable enjoys
  essential evolution exit fabulous factory fears felony ferry fever fiance flames flavor flood fortnite frank fries
  fund furry gem gen googled grant gray greedy grin grinding grip gum hack handy harmless heap heartbeat hedgehog hella
  hers hideous highlight honour horrendous household hypocrisy ideology immoral impress informative informed infuriating
  inspiration instructions interference interviews jeez journalist kicks kitten lamp laughter leaf lessons lighter
  lineup locker lousy lover loyalty lyrics mafia mainstream meaningless misread misunderstood mole motion nailed
  neighbor nerd nicer noon nude nursery objective occurred ooh opposed oppression overrated painted paragraph parrot
  passenger passengers pat penny placed popping pops practical praised prayer presence pressing prior productive profits
  promises protests publicly pumped punched pursue raping rating reactions reasoning receiving reckless recommended
  recording refund remembering repent requires responses retired ruins sandwiches scoring scratched screwing script
  secure separated servant setup shadow shaped shave shine siblings signals significantly sits skull slap slapped smug
  snack sobbing spark speculation spoil stare statue stereotype sticks stiff stool strongly stud subjective submit
  subway suffered suggestions sunrise survivor symptoms tacos technology teenage temperature theater thesis til timeline
  toilets tooth tourists translation trend trips trucks tune typing unacceptable unattractive unicorn unlike upgrade
  urges vaccines vanished variety vicious visitors volunteer vows walks ward waves whatsoever wire wisdom yup additional
  addressed advertising advocating affairs aha aimed aliens alleged amusing angle applaud approval ashes authoritarian
  automatically axe baked banks battles beers behalf belief betrayed biased bites booked bribe broad bros buildings
  butcher cable cannon capitalist caption celebrating childish chills chimney choosing clap classes closely clowns coke
  collapsed combination comics commie committee confirms contain contest contradict controlled controversial cope
  correction cows crashing crypto cups curb curtains cyclist dared deaths debating declared deer default defence
  defended defender defends delightful delusion demanded denial denies denying detention develop dip directed doc
  donation doom dope dragging dragon dreamed drill drowning dumbest earned edition eliminate encourage encouragement
  enormous enthusiasm expand expelled extended fairy fame fascist feminist fifth files fires firing flashbacks flipped
  fog formal forth frankly freezing frustration function funded fur gains gently ghosted giggle grammar grandson grease
  grind guards hammer handing happiest harassing hedge hens hint honored hooked horrific hostage hut hyped immigrant
  includes infected institution interaction investigate irritated ish jerseys jewelry judging kisses largely lasted
  lawyers laying leaked lean leftists leftovers limits lining litter longest loyal manners maps meetings meh membership
  memorial messy mill millionaire misses monitor mountains murdering musical nagging naughty nicely nicest nominated
  opera opponents opportunities outraged oven panties parade partners paw payments pepper performing pill planes plug
  pockets poem pole pork produce produced psycho pup raid rail ranch rats realization recover recovered reduce regrets
  remark repeatedly repeating reputation resort reviews ringing rising rocket rural sample sane savage scarf sensible
  servers sheer shelter shitpost shitposting shore shove shutting sided signal skinny slam slammed slave slavery
  slightest slime smallest smelling sneak soaked soccer socialists soo souls statistics stench stepping stove stretched
  strikes strip struggled succeed successfully suicide sum superior supported sweater sweetest swelling tackle tagged
  tale temple terminal tests texts theft theres tolerance toll trading traitor transit trashy treadmill tripping typed
  underage underestimate understands unemployment unethical unlucky unreasonable upload upsetting urine vent waitress
  wardrobe whilst whip wipe wives wolf wolves worm wrapped yards yikes absence abusing accurately ace activists admits
  adrenaline advanced agreement allegations allowing amazes ammo announce applies arc arrive asap attraction avoided
  avoiding backlash backs banged banging barbecue battery belonged beneficial billions bio bipolar blames bleed blessing
  bloke blonde blues boiling bolt boxes bra breakup breathed breeze broom buff bugs bust cam cameras candy catches cent
  chairs champ champion choir chuck cleaner clerk coaches collusion complaint complex conclusion conflict congratulate
  conscience conscious contacts contracts convicted corn correlation crappy crawl crawled crawling cricket crow crushing
  crust cultural custody dairy damaging dash daughters dawn deliver deposit destroying detective disappear discover
  display diving doll donkey doubled dough driven drown drunken eleven elite embrace emoji engineer environmental
  escaped examiner experiment expired explore facial factors farewell fascists fifteen fighter financially fireworks
  flaming flow flu fond footage forces format frequently fuel futures gameplay generous glance glory glue granddaughter
  grandpa greatly greed grocery gullible harmful heartbreaking hehe helicopter hen hence hometown homie homo hood
  hormones horn humiliated idiotic imaginary implications incapable incompetent increased infection inner insist
  inspiring instinct intellectual intended intro investment invitation involving iron knocking largest latter lawmakers
  lend libertarian lice lifetime lighted listens literal lottery luxury magical mainly malicious mall manner marvel
  massacre mature meaningful medication melts mentality mere metro mice miller misogyny mocking moderate momma monkeys
  mothers mystery naive natty novel obscene onions ordering organized overly ownership paintings pancakes panicked
  partisan passionate pattern peak percentage ping pissing plants playlist poly positions posters pounding pregnancy
  printed programme promising proposal protesters published pulls punishment purchase quotes quoting racists rains rainy
  rambling rapist reckon recognized reduced reflect refreshing relations reliable religions replacement reporter
  repulsive rescued resent reserve resource respectable respected responds returning rewatch rival rivals rocking roles
  rubber rumor safely satisfaction saves scar scientists scolded scroll seal selection senators senior sequel session
  settlement sexuality shaving shield shiny shootings shootout shoots shorter shortly sincerely sirens smarter smiles
  spy squirrel stabbed stacked stale stamp stank stew sticking sticky sting stir stocks strangely struggles stuffed
  suggests suitcase supermarket supposedly surface surprisingly sweep sweets tanks teenagers tender thigh threaten
  thunder tin tipped tire toad tobacco tools touches tourist tracking tradition trail treason trillion tripped trivia
  typo undercover underground understandable upgraded usage vaccine vast vegetables vehicles veins virgins voices weaker
  weekends weekly weeping weigh weirdly western wheels willfully wingers worlds wounds writes yrs aboard accusations
  aching acknowledge acted actress advisor agents agreeing alas allies altogether analysis animation ankles announcement
  anonymous apparent approaching arranged arrow asses atleast atm authority autistic banking bans barefoot bathrooms
  bearing begging behave biscuit bitcoin bland boats bold bond boner bragging brains brands breakdown buddies buffet
  bullets buttons buzz cabin candles carbon channels chapter charging chunk cigar climbed clone clutch clutched collapse
  coma commentary commercials compassion comprehend confirmation connect consistent contacted contacting contributed
  copies corporations cottage cotton covers cowards cracking creates cries crosses cubs dam damnit darker dat daylight
  debut deciding declare defensively deleting demon demons dense depend dependent describes describing desktop despise
  diamond diarrhea diary digital distant distinction distract distress divorced domestic dominance donations donuts
  doorstep dozen dreaded dresses dug eachother ecstatic editing educate effectively efforts elbow elect elementary
  embraced emotion employed enforce enraged entity envoy equipment errors esteem exclaimed expects explosion extension
  fails faint fastest feared feather features feeds fellas feminists ffs fiction filling filter flour fluid flung
  forgiven fork formula fouls foundation founder freaky gap gathering geese generations gesture giggling gimme giveaway
  glow gossip grace graphics grasp grinning grounds harass heated heavens highschool hike hips hollow horrified humble
  hun hysterical immediate impatient implied importance inaccurate inch inconsistent inconvenient indicate insanely
  insightful instructor intention intentional intentionally intimacy involve irl irrational jab jailed joins jolly
  jumper kingdom knight lads lands lanes laziness lbs leadership leaped leftist legion legislation licking lipstick
  lists losses lovers machines mah masterpiece measured merry mildly mob morally mortified motorway mourning murderer
  nations nba needing needles neglected network nickname nodded nonetheless noob oof opposing oral org orientation
  outrageous overtime overwhelming owning pace pains paranoia parcel parenting passport paws peasant pedlar peeing
  peoples periods personalities photographer pint pitch pitcher playground plethora pods poetry poison poking polls
  porch pornography powder practices prank predator prescription prettiest prizes projecting promote promoted propose
  protected protein providing psychiatrist punishing qualify quarters questionable razor reaches rebound receiver ref
  refugee region regional relaxing remote renting representation reserved resign resolved reunion reversed riddance
  ridicule rises rubbed sanctuary satisfied scoop scope secrets seed semester shady shallow shameful shed shelf shepherd
  shirts shitless showering sidewalk sighed signature sis sixth slang slaughtered sliding slippery smelly softly soggy
  solely spamming speakers spends spinning spiritual spoilers spouse stack stall starters stinking stinks stitches
  stoked strawberries structure studied stunned stunt suffers summary sunglasses surgeon surprises sushi suspicious
  swearing swell symbol syndrome tacky tantrum tapes teammate technical teens temporary terrorist theirs thieves tide
  ties tires tissue towel traditional transition transport transportation tray tremendous trophy troubled tumblr
  ultimately umbrella unhealthy unhinged uniform unknown unlikely untrue uplifting urge vaccinate vaccinated vice
  violating virginity vodka warden warming wasp watches waving weakness wealthy weirder whiny wig windshield wink worded
  workout worldwide wounded wrecked zoo abnormal accusation accusing activity adjusted admin adoption affecting
  affection affects agony agrees aired airplane alcoholic alley alternatives ambassador anal anthem apologised applause
  apples apt arrives assignment assured asthma astonished aswell attract automatic autumn badger bail baking balanced
  bankrupt banter barber barley barrier believable beloved bend biological bitches biting bled blindly bombing borrow
  bounced bowling boxing brainwashed breathtaking brew brick brink browns brushed buck bugged bullies bummer businessman
  butterflies butts cakes calf canceled capacity captured cardboard category cautious celebrated cemetery challenging
  chart checkout chemicals chewing chicks choke chop chubby classroom cobbler cocaine cock communicate communist
  completed compromise con concerning conclusions concrete concussion condom confess consistency constitutional
  construction consuming continuing controls convo cooks cooler copying corners coworkers craving creeped creeps
  criminals criticize cured cynical damp dangerously debates declares depending deranged desperation dev developers
  diabetic diagnosis dictionary disappoint discipline disco diseases disqualified disregard distracted distraction
  disturbed diverse divine dizzy doggo dominate doorway douchebag dreading dressing drift driveway drone drones dumber
  dumpster dun duties dynamic eastern edits efficient electricity elevator elf emptied endangered enforcement entrance
  establishment estate eternal ethnic exams exhausting expansion expenses experiencing explode exploding exposure extent
  facility fashioned fave feud fifty fists fled floated flooded flooding floors foods fooled footprints fortunate
  fountain fraud freaks funniest fury gained gamer gardener gasped gatekeeping gays glowing gluten goods googling
  graduate groceries grows grumpy gutter gymnastics hah haired hallway hangs harassed haters haunted hay headlines
  heartless heh helmet helpless hiking historic hopeless hospitals hosts howling hubby hunter hypocrite hypothetical
  ideal identified illegally imagination immense immensely impeach implies incest indication indicted indie individuals
  industrial inevitably inform inherently insisted inspector intel intend intent interpretation interrupted intimate
  invented invested involves irritating isaac isolated jerking joining journalists jumps keeper kiddo languages lantern
  leafs leaks leather liberty lighting limb liver loads loneliness losers lowered manipulate manipulative meets
  memorable merchant microphone migraine mild mines minorities misinformation mocked models monthly morality motivated
  motivation mourn mug museum neglect neo newspapers nsfw oath objects occasion occur offence offend oils ole operating
  optimism organs ounce outlets outright overcome overlooked owes owl owns oxygen palm papercuts paradise pardon passage
  paste pavement pea peach pedophile peeps peers perceived perk pharma phase physics pickup picnic plague planted
  plaster platforms platinum pledge podcasts policeman politically potentially poured practicing predictable prep
  priceless priests primaries principle prob professionals projection promoting prosecutor prostitute psychologist
  publicity punching pupil pussy quarrel queens questioned rabbits raging raids ray reacting realizes rebuild reception
  recognizing redditor redditors referenced refrigerator regard registered regretted regulations rehab rely remained
  remake remorse renewed repair reposted resist resume rewarding rewind rider rides rim riot rips risks roasting robber
  rooted rumours rust sacked sacred sailor salaries sanity scan scratching scrub seemingly seized seizure selected
  senses separation servants serves sexism shakes shill shits shotgun shoving sibling sidebar sixty sketchy skinned
  skipped sloppy slowed slurs smoked sneaking sneezed snowflake sock soundtrack speeding spelled spicy splendid
  splitting sponsored spotlight spotted spray spun squeeze stain stair stating steep sticker stores strain stranded
  stray subscribed sucker suckers sufficient summit surge surrender survivors suspended swan swap sworn tables taco tad
  tanker tariffs teammates testifying texture thankfully thirsty threatens tightly timed tipping tops tossed transgender
  trembling trilogy triple trousers trusting turd tweeting twitch ultra uncommon unconditional undo unemployed universal
  unlocked unreal uploaded upsets urban vain validation vampire vegetable viewers villagers villain visits waits
  websites weighed weights weirdest welfare whataboutism whipped whores winners withdrawals wonders workplace wrist
  wrongly yall yelled yer yuck yummy abhorrent abortions absent accidents accomplished accomplishments ached achieve
  addressing advertisement affair ahh alarming albums alert allergy alligator amaze amend amirite anarchy angels annoys
  appalled appealing appreciation apprentice apron argued arrangement arts assembly assets assists associate associated
  astounding athlete attendance avatar awarded aww babbling bacteria bald banana bartender bases bash bashing bats beds
  bedtime betray bikes billionaire billionaires bins bishop blade blasting blatantly bleach blessings bliss blunder
  blunt boarded boarding boob boost bothering bounce bouncing brag brigading broadcast browser browsing burial bury
  businesses butterfly cab cabbage cabinet caffeine calendar calmly calves cans careless casino casual ceases
  celebration cells centuries certificate chains chalk chants chap chasing cheeky cheque chess chewed chickens choking
  chronic cigars circlejerk civilians clash classy cliff cloak closure cockroach cod collar communists compartment
  compensation concentrate cone confirming connections construct constructive consult continuous contrary contribute
  copper cord corpse counselor countless coupon crab cracks cradle craft crashes craziest creator criteria crocodile
  crooked crops crossover cruelty crutch cuddle cuddles curry cursive damaged dammit damning declined dedication
  demonize demonstrate departure deputy deserving desires destination destructive developing devils devs dictate
  dictator dictatorship dining dinosaur diploma directors disability disclose discovering disdain disheartening
  dishwasher disingenuous dislikes diss distinguish district disturb document dodgy dominant doorbell doubles dove
  download drafting dragons drastically drum drummer dynamite eager economics eldest elo encouraged ensure entertained
  envelope epidemic epitome established estimate ethnicity exasperated existent expectation expense exploited expose
  external extinction fabricated fade faithful faked fanbase farmers farts feast fewer fighters filed findings fined
  fingernails flame float fold follows formed forms forums foster freely freezer frequent fright fundamentally
  fundraising gal garlic gene girly glove goalie goofy gorilla gov grader graduated grandad grants greeted grossed
  hahahaha hail haircuts handkerchief hare hawk heartbreak heartbroken heath heavier heel heroic hides highs hoarding
  hoo hooker hornets horrors hostile humidity humiliating hush hypocritical icing identical identifying illegals
  improvement inadvertently incentive increases increasingly infrastructure ing inspection inspire installed installing
  integrity intentions interact intervention intrigued introvert investigations islands itchy itll jackass jar jelly
  jerks jet joint jpg judged judgement jug justification knives lacking lacks lawmaker layer leak leaking leaned
  lectures legends liability liars licence lifting lighten lime limp liquid lizard lobby locals locks loft lookin lowkey
  lvl magazines magnificent maker manga maniac manly mans marking marvellous marvelous mascot massage matching max
  maximum meadow meantime meddling medium mega meltdown mentions methods militia miscarriage missions mist mister
  mistress moderators monsters mornings moronic motor mould mouthful movements muh murderous mutually nappy narc narrow
  nauseous necessity neckbeard nerf noble nominate norm notion nugget oak obese objection objectively obliged oblivion
  obtain occasions ongoing onion orgasm originally outdated outlet outlook outstanding overdue overheard overweight
  packing pact pairs pans parallel parted partly pawed payday pearl peeled pencil personnel petrified petrol
  philosophies phoned phony photography pigeons pigs pillows pilots pin pinch pissy placement playthrough pleasantly plz
  pod poisoning poker polish politely portion posed pouring praises predict presidency presses prey pricks primarily
  printer privacy problematic probs projected prone proposed props prostate psychic pudding puddle quirky quiz races
  racial rad railway ranking rapists rash ratings rear rebels recognised recorded referee refers rejection rejects
  relentless remarkable rented repeal represents requests reservations resignation resigns resistance rested restrict
  restrictions reunited revenue revolt rightful roared rob robbers robbery robbing robots roots rosy rotation rotting
  rounder saddened sailors salesman scamming scholarship scientific scooter scotch scrolling scumbag secondary secular
  selfie seller seminar sessions settles seventh shattered shaved shells shithole shitting shopkeeper shred shrieked
  sickened sincere skate skeptical skewed skies skipping slack sleepy slur smacked smear smeared sneeze snot solves
  someones soothing specialist sperm spiders splashed splits stabbing stained stains stake stamps stan statistic steer
  stepmother straighten stressed stressful strict strictly stubborn studio stuffing stupidest subbed subpoena subtitles
  suburban succeeded sues summers sunk survival swallowed swears sweating swinging swings symptom sync syrup tanking
  targeting teaches telegram temp tenant tendencies tense tension tensions tenth thanked thee thoroughly tickle titles
  toenails tomato tomatoes toothpaste topics torch trails tram transferred trauma tricked troop tucked tunnel turnover
  turtle tweeted unaware uneducated unexpectedly unite unlock unwanted valued vanilla vanity vault vegetarian versions
  viewed violently virtual visual vomited walkthroughs watermelon wheelchair wheeled whiskey whoops winds wishful wit
  withdrawal witnessed witnesses witty wizard wooden woosh wrecks wrestling xoxo yeh yield yoghurt youths youve
  abilities accents accepts accomplishment admired admittedly aftermath agencies aggression airline aka algorithm alpha
  alphabet alternate amazement ambitious ami amuse amusement ancestors announcers annual antisocial apologist appeals
  applicants arena arguably armour arriving artistic asexual assert assist assumes assure astonishment atheists
  attending audible audit avalanche bake bamboozled bankruptcy banning baseless bass bathing battlefield beacon beaming
  bean beetle beggars begun behaving behold betrayal biscuits bitching blackmail blasphemy blaze bloom blurred blushed
  boards boasted bombed booming borderline bowed boycott bragged brah branches brass brat brawl bribes bruises brutally
  builder builds bulk bummed bundle buns cameo cameraman cannabis canon canteen capitalists caps capture carriers
  carries carrot carter carved cashier casting casually cater censoring centrist challenges changer chant chanting
  chased chatting cheaters cheerful chemist chemo chew christ chuckled cis civilization clapping clarity clinging
  clipped clips clogged clumsy clung coaster coats colored comb commander commonly companions competent comprehension
  comrades concede concentration condemned conductor confront confrontation congressman conservatism considers
  consulting consumption container contains contents continuously contractor conveniently convention convincing cookie
  coughed coughing covering cowardice cowboy cramps creation credible crippling critic critics crowns crumbs cultures
  cunts cursing cushion cushions cutie cycles dances dashed dawg daytime dealers declining defenders definately
  definitive deliberate dementia demonstration deserted designer designers designs determination devastated devices
  devoid diamonds diarrhoea difficulty dipping dipshit disagreement discount discouraged discovery discussions dishonest
  dishonesty dissonance distinctly dived diversity dodge dodgers dork dormitory doubting downed downloading draining
  drawers drawings dripped drool drought drugged drums duel duh dummy dunk dunking dusk eagle earliest ease educating
  eighteen electrical elephant embassy emigrated empowered enabling encountered enforced enjoyment enters entitlement
  essays excessive exempt exercises exes exploded exposing extend extraterrestrial eyelids fab facilities factual
  faculty fainted fallacy fandom fascinated favs feasible fellows fetus fiancee fiddle filler finals finance
  fingerprints firearms fixing flashing flavors flavour fleas fleeing flick flipping flirted flirting fluffy flushed
  folded footsteps forbid forecast forgets fortunately forwards freed frogs fucker fyi gaining gambling gates gawd geez
  gel genre giggled giggles gladness godmother gon governments gown grabs grades gradually grain grandchild graphic
  graves greet grieving grilled grim groaned groped grounded gruesome guidance hacked hamster handful handicapped
  handles handwriting hassle haunting headaches heals healthier hears hearth heating heritage hesitant hesitate
  hindsight hints hipster hires hiring historically hive hobbies hog honeymoon honorable honors hospitality hostess
  hosting hotels housework hrs huntsman hustle icecream iconic icy idle ignores imitated immortal immune impeached
  imperialism implement importantly impossibly inability inbox incidents incoming increasing index indignant
  indoctrinated ingredients inherent initially inject innings innit ins insensitive insert insists instincts insulin
  intellectually internal interrupting intriguing invade investigating investments irrationally irresponsible jazz
  joints joked joyful jungle junkie ketchup kidney kindergarten knitting kudos labeled labels laboratory lamb lambs
  landlady lashes launched learnt lease lectured ledge leeches lefty legacy legalize legged legislative lens liberate
  libs lightly likeable liner linking listing loaf loot lore lorry loveliest lovingly lumps lung lust maggots magically
  males malice managers manages mandatory mango manipulation markets masturbate mayii mayo meals mechanic mechanics
  medal medications melee menace mermaid metaphor meter metric microwave migraines migration millionaires misinformed
  missiles mistaking misunderstand misuse mold momentum mon morals morbid mosque mosquito motel motherfucker motivate
  muddy multi multiplayer mummy murderers murders musicians myth narcissist nationalism nearby nearer nearest necklace
  negativity negotiate negotiations neighbourhood nerdy nerfed nervously neutral nevermind newly ngl ninety nonexistent
  noted obey oblivious obscure observation ofc offenders offs oops operate oppose oppressive organizations outdoor
  outgoing overestimate overpaid overpriced overreacting overseas overwhelmed packet packs pad painfully palms pals
  paralyzed parody participate password pastor pedal peep peg pencils pending perception performances perfume permit
  persons pew philosophy photograph pickle pier pigeon pimp pinky pinned pirate pistol pleads pleasures plunge poisoned
  poke policing polio ponder pope popularity port posse pour powered prayed preach premise prequels presume pretzel
  pricing procedure processed profanity profiles profitable promo prompt pros prosecutors prospect prostitutes
  protecting protections protects protesting proudly provides psyche psychological pulse pumps punchline pupper
  purchased purely purposely pushes qualifications quarrelled questioning quitting radar rags randomly ranks rapid ratio
  rationale reader reaper rebel rebuttal recognise recovering recreational recruit recycling reduction referencing
  refusal regulate relapse releases releasing remarkably removal replay reproached resident respectful restart retain
  retiring retreat retweet revolted rewarded rhetoric rhetorical richest rick rinse ripping ritual rivalry rockets rogue
  roller rot rubbing rug rugby rumour rushing sacks saddle salon salute satisfy sausage scariest scaring scenarios
  scorer scrape scripts seafood seeds seeker segment sensation sentenced sentimental sewing shabby shamed shameless
  sheltered shelves shifted shifts shitposts shockingly shooters shoulda shoved showers shrooms shrugged shudder
  sickness sideways sighting sinister sinking sinner slaughterhouse slaves slim slob slower slug smack smashing smiley
  smith snacks snail snakes snatched sniffing snuck snuggle sociopath socket software soil solar solidarity someplace
  sorta sought soulless sparks specified spectacular speechless spice spilled spiteful spouting squeezing squint stag
  stalking stalls startling starved stat stations statistical steering steward stickers stinging stink stinky stork
  storyline strawman stretching strongest styles subjects subpoenas subscribe subscribers substitute suburbs sucking
  summed surreal surround surrounding suspends suspicions sustainable sweatshirt switching swung synagogue tablets
  tactics tame tapping tariff tattoos taxed tearing techniques tends tennis terminology themed theyre thorough threes
  threesome throats thumbs timeless titled tolerate toothbrush tortured tougher toughest towed towers towing trace
  trainer trains traits transactions trashed traumatized travelled travels treaty tremble trending trendy tribe tricks
  trivial trolley trope trunk trustworthy tryin tryna tuck tuition tummy tumour tuned turbulence turnips turnovers
  turtles twat tyranny tyre tyres unbiased unclear uncontrollably underweight unfaithful unfunny unheard uninformed
  unions unnatural unpaid unrealistic unsafe unsee unsettling unsure unveils upcoming upgrades uphill urinating vaping
  veganism vendor venting venture verge verse viewpoint violated violation vomiting vulgar waiters wallpaper walnut
  warmer warship wax weary weighs wider wildly willingly witnessing woah workshop wouldve wrench wut xbox yah zones
  abort acceptance accessible accidental accounting aches acknowledged acknowledging acne acute addict addictive
  admiring advances advantages advert advise advised advocate aggravating aggressively aging aide aiming aircraft
  alarmed align allergies allowance ally alongside altered amateur ambition amd amendments ammunition amygdala analyze
  anarchism anecdote angles animated ant antibiotics antique ape apocalypse apologizes apologizing appetite architecture
  arrogance arrogant arrows arsed artery artifact artwork asf ashtray assassin asset asshat assign assistance assisted
  assumptions astonishing atheism atmosphere attached attendant auction authoritarianism authors await awaits awoke
  babysitting backbone backfired backpedal baggage bama bangs banished bankers banner barracks barren basics baskets
  batch bathe baths batteries bawled beam beetles beheading believer belligerent berries biker binge binged bingo
  birthdays bisexual bitchy blackboard blackout blades blending blinked blogging blouse boggling bois bolted bonkers boo
  boom boop booth booty borders botched bouncer bourbon boxed brace braces brainwashing breakthrough breeding bricks
  bridges briefly brigaded brighter broadband broccoli bromance bronze broth brow brownie brownies brows bruised
  brushing brutality bumped bunk burner buses bush bushes busting buyer buys buzzfeed buzzing cal calmed calorie canal
  canary cancerous canoe careers caretaker caterpillar caution censored centrists champions chancellor chaotic chaplain
  chapters charities charts cheater cheats cherry chests childfree chilli chilling christening chucking churches
  churchyard cinematic circulation circumstance cite cking clarified clashes classified cleaners clicking clipping
  cockroaches coconut coding cognitive coherent collapses collapsing collections collector colonialism colours column
  comedian comfy comical commentator commented commenter commission comparable compatibility competing complains
  compliance complications computers concise concur condemn condo confessed confessing confuses consciousness consensus
  consenting considerably consultation consume cont continually contractors contradicted contribution contributions
  controversy convenience conversion convict conviction coping copyright cork corporation corpses cosplay cosy cot
  counseling countdown countrymen coup courier coyote crackers creak creativity credited creeping crews crisp crisps
  criticized crotch crucial crumbling crunch crushes crybabies cryptocurrency cuck curve customs cuteness cuter dads
  dank daring darkest dashing daycare daze debit debts decks decorated ded deed deeds defendant degenerate delivers demo
  den denomination dent dental departments deployment deprecating desks despises destiny detained detectives determines
  developer diapers dicked digestive dignity dime dinners diplomat dipped dire disagrees disappearance disappeared
  disastrous disbelief discard discomfort disconnect discourage discourse discretion discriminated disgraced dislocated
  disposable disrespected distribution docs dodging dolls donor donut doses doubts downright downside drags draws dreamt
  dreary drilling droppings dryer ducks durr dwarf dwarfs dxm dye echo edges efficiently elegant elses emailed embarrass
  embracing emphasize employment endangering endearing endings endure engineering enslave erase erased escalate
  escalated escaping escort estimation eternity ethical ethics evacuated evenings evidently evolved exaggerating
  exaggeration exceedingly exceptions exclusively executed executives exhaustion exhibition experiments exploitative
  exploiting exposes extends extinct extremist extremists fabric facetious factions faded fairies fantasies farce
  fatally fathers fathom faults faulty favorited favors favoured favourites fawning feat feathers featured featuring
  fedora feminine fend fentanyl fest fiddler fiend fierce fil fills filmed fingernail fir firmly fiscal fisherman fitted
  fixes flattered flax fleet fleeting flirt floods flowing flown foam focusing foreigner foreigners fossil framed frames
  freakin freelance frenzy freshman frighteningly fry fucken fuk fulfill functional funk furries gamers gaping gasp
  gather gears genders genes genitals gestures ghosts giddy ginger glare glee glitch gloomy goats goldfish grad
  graduates gram grandchildren greens growling gud gummy gunpoint gutted hacks hahah hairdresser halftime hallucination
  hams handouts harden hash hashtag hatch haul hazard headmaster headphones headshot healed heartwarming helmets herd
  heroin hilariously historical hoe holder holders homage homemade homophobia hoop hopping horns hose hospice
  hospitalized hotter hover howl humid humiliation humility humorous hunger hungover hunters husbands hyper hysteria ick
  icon idiocy iirc ikr illegitimate illiterate immunity imperial imply imprisoned improperly improvements improving
  impulse incoherent incompatible incompetence inconsiderate independence indicative indirectly indoors indulge
  inequality infantry infatuation infested infuriated inhaler inn innovative inquired insanity insecurities insides
  insights institutions insufferable intact intensifies intensity interfere interfered intermittent interracial
  interrupt intimidate intimidating intolerance introducing intruder invaded invent invest inviting involvement iphone
  ire issued jacked jackpot janitor jokingly journal journalistic justifies juul keyboard kicker kidnap kidnappers kink
  knob knocks knot knots labeling lackluster lasts laughable layout layup leans leap learns leash lefties legalized
  lemon lettuce liable libertarians libido licensed lifelong lifts limitations literature lively livid loathe located
  lodger logged looting lovable ludicrous lunatic lurking macaroni madman magician maintenance malaria mankind mansion
  manually marching marker marrying marsh masses masturbating matched matchup materials maternal maths measures meats
  medals meditation melancholy melted memo merge merrily messaged messenger mileage milestone millennial minions
  ministers mis miser miserably mispronounced misstep moan moderation molested mongering monstrosity morty moth mouldy
  mouths muffin mushroom musician mustache mute naivety naming nan napkin narcissistic nationalists nearing neatly necks
  neglecting neon neutrality nfl niceguys nicknames nicotine nightclub nipples nomination noodle noped normie norms
  noses notch notebook noticing noun numerous nuns nutjob obesity obligated observations obsess occurs offices ohh oily
  operations operator oppressed orchestra orphanage otter ousted outbreak outer outs outsiders outspoken overhead
  overjoyed overlap overslept overthrow overwatch owo packages pancake panicking panther paraded paralysis parasite
  parish partially participation passages pastry pastures pause payer payroll peacefully peaked pedantic pedestrians
  pediatric pedo pedophilia peed peeve performed perpetrator pervert petting phenomenal phrasing physician physique
  picky picturing pine pineapple pistons pitching placing plank planting plat playful pleasing pledges plugs plumber
  plunges poems polling pony porridge porter portrait positively possessions possibilities postman pots pounded
  powerless praising precedent predictions prejudiced premature premier premiere premiums preschool presenting preserve
  principles printing prints probable proceed processes producers profoundly progression projects pronounce propel
  properties proportion proposes proposing prosecuted prospects prosperous protocol provoke provoking pry psych
  psychiatric psychologically psychology publication publishing pumpkin punches puns puppet puppies purposeful pursuit
  quad quaking quarry quest quits quo rabid radiation raffle rag raided rails raining rake rampant rangers ranting rants
  rapper rattled raven rays realm rearranged reasonably reboot receipt receivers receptionist recipes recognition
  reconciliation recruits recycle redhead redo redundant reeks reel reelection refuge regarded regards regime
  registration regulated reign rejecting relating relic relish remainers remaining remembers renew repay repercussions
  reportedly reporters repossessed representatives reproduce requirements reread researching respecting responsibilities
  restore restraining restroom resulted retrieve reviewed revisit revolve rewards rewatching rework rhymes ribbon richer
  riders ridge rig ringtone risking rite roadside roam roasted robin rocked roommates ruled rumble runner runway rushes
  sacrifices sadder sail sailed salmon samples sassy satellite satirical savages savior sayin scales scammed scandals
  scarred scattered sci scissors scorpion scraped scraps scratches screech screens screenshotted scribbled scumbags
  secrecy secured seekers seeks seize sells semitism senor senseless sequence seriousness severely severity sewage
  shares sharks shattering shell shenanigans sheriff shins shipped shirtless shitload shivers shocks shone shouldnt
  shovel shoveling showcase shrink shrinking shuffle shutters signaling silently simpler simplistic simulator
  simultaneously sizes skeleton skiing skit skyline slapping slate slaughter sleeps slides slippers slogans slope slot
  slowing slum slump slumped slut smartest smuggling sneaked sneaky sniff snoring snorting snowflakes socialize soiled
  sole sonic sophisticated sounding spaces spaghetti sparkling sparrow speculate speedy spewing spike spill spinach
  spitting spoiler sporting sprang spreads squat squeaked squealed squeezed srsly stab stability staged staggering
  staircase stalker starring starvation starve statist steady steamed steaming stem stfu stile stirred stocking strap
  strawberry streaks streamer streams stresses stressing stripped strung stung stupidly subhuman subjected subsequently
  suicides sunflower superficial superhero supplement supremacist supremacists suprised surname surroundings survives
  suspects suspend suspense swallowing swamp swapped swaying sweats sweeping sweeter swelled swords sympathetic tab
  tactical tagging tan tankers tasting tbf telephoned teleport telly temperatures template temporarily tempted tenants
  tendency tenure testicles texted thanking theaters thieving thot thots threshold throbbing throne tidy tiger tighten
  tilted timer tinker tiring tits toenail tolerant torment tossing tots tourney tow towels towns toxicity trades
  trafficked trait tramp trampled transphobia transphobic transported traveller travelling travesty treasurer trembled
  tremendously triggering triggers trough trucker trunks turds tutorial ult unanswered unarmed unbearable unconscious
  unconstitutional undeniably uneasy unhelpful uni unlit unpredictable unprofessional unrelated unsolicited unto
  untrained unwashed updoot updoots urgent urging uwu vaccination vaccinations vaguely vanish vase vaxxer veggies vein
  verbal verify verifying vermin versa versus vested veteran vets viability videogames vids viewing vinegar vintage
  violate violates violin virus visibility vitamins vocabulary volleyball voluntarily voluntary voyage wack waffles
  wagon wandering warmth warriors washes wat weeb welcomed welp whack whales whipping whisper whistled whoa
  wholeheartedly widely widespread wiki winded wiping wired woohoo wool worsens woulda wraps wrath wrecking wretched
  wrinkled yacht yarn yknow youtuber zebra zip zipper zoomed abandon abide abomination abruptly abt abusers abysmal
  abyss academic accessed accessories accord accountable accuracy acdc achieved achieving achilles acquainted adaptation
  addresses adept adhd adjustment admirable admission adopting advertised advices adviser advisors advocates
  affectionate afloat aggressiveness aghast ahah ahaha ahahaha aight airpods alarms albeit alcoholics alcoholism
  alderman ale alerted aligning alike allegation alleviate alliance aloof altar alter altercation alts ambiguous
  ambitions amongst ample anatomy anchor angrily announcer announcing annoyingly anticipated antinatalist antivaxxers
  ants anus apartheid apathy apes applauding appliance applications appreciates appropriation approves arbitrarily arch
  architect armies arrange arresting articulate ashore asinine aspects assassination assessment astounded athletic
  atrocious attachment attempting attended attribute audibly audiobook auntie authentic autonomous autonomy aversion
  avocado awkwardness aye azz bachelor bachelors backpack backstop baffled baffles baffling bagel bailed bakery baller
  balloons ballot bananas bandage banker banquet baptism bargain barge bark barked baron barriers barstool bartenders
  basing batches bathtub battalion bday beads beards beasts bedbugs bedside beep beige bellowed belonging belts benched
  benches bending bends betraying beverage biases biblical bigoted bigots biopsy bipod bitten bitterly bitterness
  blankets blasphemous blasted blissfully blisters blitz bloated blogs blowout bluff blurry boast bodily bonding bonnet
  bonuses booger booing boosted bootlicking bough bouts boxers boyo bracelet bracelets braid brained brainless
  brainstorm brainwash brake brandy bravo brazen breach breaker breasts brewery bribery bridesmaids brigade brightly
  brittle bronco brooding brook brotha browse brunch bruv btc bubbling bubbly budge budgets buds buffed buffer bugging
  bulb bulge bulldozed bun bunnies bunny burritos buster buyers buzzed bystander cackled cactus calculated calculator
  caliber caller calmest calming camo camouflage campaigns camper campfire cancellation cancelling candies canned
  cannibal cannibals capabilities capita carb cardio cargo carpool carton cartoons carver carving casuals categories
  catered cathedral caucus ceased celery cellulite censorship centralized centrism certification chai chainsaw
  championships champs chapel characteristic charger charitable checkers cheekbones cheesecake cheques chi chica chili
  choosy chopped chorus chow chuckles chuckling circa citing civilizations civilized claw cleans clearer cliche clicks
  clippings clocked cloudy clover clubhouse clues clutching coals coated cocktail codes coincidental colder collars
  collecting collective colluded cologne colorful colouring colt combos comedic comfortably commerce commies commissions
  commited communicating commuter companion compelling completion complexity concepts concluded conditioner conditioning
  confesses confidential confined confiscated conflating conflicted congregation congresswomen conjure connoisseur
  conquer cons consensual consequence consoles conspiring constitutes consulted consumed consumers contaminated
  contentment contractions contradictory contradicts contrast controllers conundrum converted converting convictions
  cooker cooperate cooperating cooperation coordination coordinator copycat cords corgi corrects corrupted costing
  costly couldve counters countryside coupons courtesy courthouse covert cowardly cowboys coyotes crackdown crass
  crayons credibility creeper creme crept crib criminally cringeworthy cringing crippled crispy crit critically
  criticises criticising criticisms crook cropped crossfire crouched crowding crowds crowed crucified cruiser crumbled
  crusted crybaby crystal css cub cucked cuddling cunning curl curls customization dabs daft dagger damages dancer
  dangers dangling daunting deadpan deaf dearest debacle debatable decapitated decay decaying deceased deceive deceiving
  decency decently decorate decrease defeating defeats deficiency deficit define definetly definitly deflated deflect
  deflects deja deletes delightfully delivering delusions demise demographic demonic dented deodorant depended derived
  derogatory desirable desired despicable destroys detect deuce devoted devout diabetes diagnose diazepam dictatorships
  diets diff digit dilemma dine dinosaurs diplomatic dis disadvantage disadvantaged disagreed disappoints disciplined
  disconnected disgustingly dishcloth dismiss dismisses dispensary disposal disruption dissenting dissertation
  distasteful distinct distorted distracting distraught ditched ditching diva dive dmg doctored documented documenting
  dodgeball dodger dodges doe doggos doin dolphins dominated donated dopamine dopes dormouse dosage dot doubtful douchy
  downer downloaded downward doxxing drained drenched dries dripping drooling drowns drying dubious dumbfounded dummies
  dunked duo dvd dysfunction dysmorphia earrings easiest ebay eels eerie efficiency effortless effortlessly eighty
  elated elbows elements elevated eliminated eliminates elites eloquent embarassed emergencies empathetic employers
  emptiness enact enchanted encounter encounters endorse endorsed enforcing engines enlighten enslaved ensuring entering
  entertains enthusiastic entities entrepreneur envied envious equating erect erection errand errands erupted escalator
  esports euphemism euro euros evaluation evaporate eventual everyones ewe examinations examine examined examining
  exceeded excess excluding execute executions exemptions exhaust exhibit exits exp experimental explicitly explodes
  exploration exploring explosive expresses expressing exquisite eyesight facepalm facto fades fainting fairness
  faithfully falcons fallout farming farted farthest fash fasting fatter faux fcking fearful fearing feasting feces
  fellowkids females fibre fidgeting figuring fillers filters finalize financing firepower firms fishes fixated fkn
  flaccid flakes flamed flashback flatmates flats flaw flaws fleshy flier flippant floored floss fluent focuses foo
  footpath forbidden foremost foreplay foresight foreskin forged forgettable forgiveness forgiving forks formation
  forsaken fort fourteen fracture frantic frantically fraternity frauded freckles freeing friggin frightens fringe fro
  frosty frugal ftw funky furiously furloughed fuss fussy fuzzy gagging gallery gambler gangster gaps garret gasoline
  gayest gazed gazing gee geek gems gendered generalization generalizations generational generously geniuses getaway
  ghetto gifs gigantic gigs giraffe girlfriends girlie giver gloat gloom goaltender goblins goddamned goin goofed gorge
  gospel goth govt gracious graft grandkids grandmas gratitude gravel graveyard gravy greener grieved gripping gritted
  gritty groan grooming growled grubs grudge grumble gtfo guarded guided guidelines guides gulp gunfight gunna gunshots
  gutless habitat hackers hag hahahah hairy halls hallways halt hammered handfuls handset handwritten happend harbour
  hardship hardware harmed harms harrassing hasnt hauling haystack headquarters healer heaps hearings hearted heartily
  heretics heroine hierarchy highkey hiker hippo hissed hitter hoax homepage homer homies homosexuality hon honked
  hoodie hooking hookup hoot hopelessly hormone horseback hosted hotdogs hots hotspots hounds housekeeper howled hubs
  huddled hugging hummed humping hunch hunted hurdle hurled hurr hymn hyperbolic icky imitates imitating imma imminent
  imperialist implant implication impolite import imported incorporate indicating indicator indifference indoor inept
  inexperienced infamous infant inferior infinite infinitely influential infuriates inhuman inhumane initials initiate
  initiative ink inks inmates innkeeper innocence inquest insecurity insignificant insomnia inspected instability
  instance instructed instrument integral integrated intensive intercepted interior intermission internally internets
  internship interpreted intersection interstate interviewing intestines intimidated intolerable intoxicated intuitive
  invalid invasive investigated invigilator invites irritable irritates isles itch itching jabbing jackets jammed
  jamming jerked jest jewel jewellery joys judgemental judgements judgment justified juuls killings kilter kin kinky
  kiwi kneecap kneel knickers knitted knobs knuckle knuckles laced lacked lactose lag landscape landslide lanky lashing
  lasting laurel lawsuits layers lays leaflet lecturing leggings lego lemonade leukaemia leveled librarian licenses
  lifeless lifespan limes liners lingers literacy lithium litre loading loathing loaves lobster lobsters longing
  longtime loo lookout looming looms looted louder lucid luckiest luckily lucrative lumped lunches luring luv madness
  mag magpie mains maintaining majestic makers managing mandate mania manipulated manufactured manufacturing mapping
  marched margarita margin marginal markers marshmallows masculine masked massively mast mat matchmaking matchups
  maternity meanwhile mechanism med megaphone melbourne meltdowns menacing mended menus meow merch merit messes
  metaphors mics midwife mil millenials millionth mince miner minimal mining ministry miraculously misogynistic
  misplaced misquoted misremembering mistakenly mixing mixups mobs modes modest mofo moisture monetary monitoring monks
  monogamous monopolies monsoon moonlight moor moot morale mortal motive motto mourned moustache mouthed mouthy mule
  mumble mums munchkin murmur mustard muster muttering mvp mystic mythology nagged nappies narcissists narrowly
  nashville nationalist nationwide nauseated needy neighbouring nepotism nervousness ness nettles networks newcomers
  newest niche nickel nightingale nineteen nmom nod noed nominees nonchalant nonstop noo noodles noone nostalgic nothin
  noticeable notices notification notorious notoriously novels nuance nudity nukes nursed nutrition nutshell nvm nyxl
  oatmeal objected objections obsessing obsessive obsolete obtuse occasional occupation occupy occurrence offender
  offends offline oldies oligarchs omelette onward openings opioid oppress opt optics oranges orchard organ organic
  organisation organize organizing orgs originated origins ouch oughta outcomes outlaw outlier output ovation overboard
  overdose overeating overflowed overflowing overloaded overlords overrate overtaking overthink overturned owed owing
  pacing packaging pads paints pairing palette paparazzi parachute pardons parkour parole parroting participants
  participating parting partnership patent pathway patron patronising patterns paused paycheck paychecks paywall pear
  pearls peas peck pecker peek peeling peeping peer pelvic penalties penetration penguins pennies penpal pensioners
  pensions perfection periodically perks perpetuate persistent perspectives persuade persuaded pervasive pesky
  pessimistic petition pheasant philosophical phlegm photoshop phrased phrases pickles pictured pierced pies piggy pike
  pimple pimples pimps pinched pirates pisses pitiful plantation platoon plausible playboy playlists plead pleaded pleb
  plum pneumonia poisonous poles pollution polyamory poof poops populations populism populist porno pornographic portal
  pos poser poses positional possum pothole potion praxis preached precaution precise precisely precision predators
  predicted prefers premium preparing prequel preseason presenter pressured pressuring prestige pretends prevalent
  prevented priced pricey pricked priorities proactive probation proceeded proceeds proclaimed procreate producer
  producing profession professionally profound progressively progressives prolly promotes pronounced prosperity
  prostitution protagonist protested protruding provincial provoked psyched psychedelics psychos pubic publicize
  publisher puff puffy puke puking pumping pundits purchases purchasing purge purged purity purposefully purposes
  pursuing pus pushback pushers puzzle puzzled pvp pyjamas quake qualities query queued quicker quilt quivered quotation
  quoted raccoon raced racked raft ragged rained rakes ram ramblings ramp rampage rancid randoms ransom rapidly rappers
  raspberry rattling rave razors reactionary realistically reap reapers reared reassuring rebounds rebuilding rec
  reccomend recess recommendations recommends reconnaissance reconsider recourse redeeming redirect reduces reducing
  reeds reek reelected reels reevaluate referrals referred reform reforms refrain refreshed regrettable regulation
  rehearsing rejoiced rejuvenated relates relaxation relay reliever relieving reload relying remarked remastered
  reminders removes renaissance rendered rendering renewable reopen replaces reposting reposts reprimanded reps
  researchers resemblance resenting reset residence residency resigned resigning resisting respectability restful
  resting restored restraint restricted rests resurface retains retard retards rethink retires rev reverses revisionist
  revoked revulsion rhino ridiculed ridiculousness rifles rightfully rile riots risked rly roach roar roaring roasts
  rodeo rofl rollercoaster rooks rosters rota rotations roughly roundabouts rousing router routinely rows royalty rub
  rubies rudeness ruler rum rumbled runaway rung sadistic safest saga sails saint sakes salesmen salsa sandals satan
  saucers scabs scandalous scarecrow scheduled schemes scholars schoolgirls schooling scoreboard scores scrambled scrap
  scraping scrims scripted scripture scrolled scrubs scythe seagull sealed seams segments select selfies selfless
  sensational sentient sepsis septic ser sergeant settings seventy sewed shades shafted shaky sham shampoo sharpened
  shawl shelling shifting shines shinobi shitlord shitshow shivering shocker shortest shouldve shredded shreds shrieking
  shrimp shrunk sidelines siege sighs significance silliness similarity similarly sinful singles sinks sinned sinus
  sitcom sitter skater skating skidded skits skype slacking slaps sled sledge sliders slips slop sluts smacks smoker
  smokes snapping snappy snarky snarl sneered sneezing sniggered snipe snobbery snowing snowy soaring sobbed sobriety
  sociable sociopaths sod sodas solutions solving soundly sovereign sow soy spade span spanking sparking spawn spear
  specialists specialty spectacles spectrum speeches spells spic spidey spiked spilt spiral spirited splash spooked
  spoons squads squashed squealing squirm stalled stamped stances standalone standpoint stans starch stares starfish
  statism steeple stepfather stereotypes stereotypical stern stimulating stirring stockings stomp stomped stoner stoners
  stoped storing stormed storms straights straining strand strangest strangled strapped strategic straws strep strokes
  stroking studios stuffs stumbled stump stun stutter submarine submission subscription subsidized substance succeeds
  succinct suing suite sums sumthin sundae superfluous superiors supernatural superpower superstar suppress suppression
  surrogate sustained swallows swarm swastika sway swayed sweeps switches tablecloth tackling tactic tags tails tainted
  takeaway talents tangent tangled tapped targeted tarred taunt taunting taunts teapot tearful teasing technicality
  technician teddy tempered tempt tendies tendon terrifies textbook textbooks themes thereof thesaurus thicc thighs thos
  thrash thrift thrill thrive throbbed thrush thump thumping thunderstorm thy thyroid tick ticked ticking ticklish tiddy
  tights tile tilt timeout tirade tis tix toasting toddlers tofu tormented torso tortoise totalitarian touchy tourism
  tracked traction tractor traders trailers trainwreck trampoline transform translates transmitted transphobes
  transplant traps traumatic traumatizing trays treasures triangle tribes tricking tricky trim trimming tripe triumph
  trod trolled trumps trusts tryed tshirt tubes tumbling tuna turf turnout tweak tweaking twig twinkled twit typography
  umpire unannounced unbalanced unbelievably unborn uncaring uncertainty unchecked uncles underpants underpass underside
  undone undoubtedly unfamiliar unfinished unfit unfollowed unicorns uniforms unimportant uninteresting units unlimited
  unlocking unpacked unpleasant unprepared unreliable unstable unsubscribe unsuspecting untouchable untreated
  unwatchable unworthy upfront uranium utopia vacuum vaginal valve vandalized vax vaxxers vegans venom verdict vices
  vicinity vigil villa villains vine virtue vocal vocals voiced voicemail void volunteers voodoo vortex voucher wacky
  wakes wanderer wankers warlord warmly warnings warped watchman watery wavy waxing weakest weasel weddings wee weep
  weirdness werent whatnot whichever whiff whimpered whips whiskers whisky whispering whistle whistles whistling
  whooping wield wifey wilderness wildfire wimp winked wireless wires wisely withdrawl withdrawn withered wobble woe
  woes womens wonderfully woo woot wording worthwhile wren wrists wronged yardstick yawned yells yum zombies zoom
  abathur abbey abduction abductions abominably aborted abou abridged abrupt abs absorbed abstract absurdity abuser
  accessing accidently accommodate accompany accordingly accountant accusers accustomed achievement achievements achy
  acquaintances acquisition acquitted acres acronym activated activation activism actresses adamant addicting addicts
  adjectives adjust adjustments admins admiration adn adolescent adoptive adrift adulthood adversary adversity advertise
  adverts advisers advisory aeroplane aesthetic aesthetics aff affiliate affiliated affirmative affirming affirms
  aficionado afterlife afternoons ageing agreeable airborne airplanes airs ala alchohol alias alibi aligned alimony
  alligators allotment allstar allways almighty almond altering altitude ambient ambulances ambush ambushed amends amigo
  ammonia amnesty amputee anaesthetist anarchists ancap aneurysm angelic angers angina angling animations animosity anon
  antagonistic antenna anticipate anticipating anticipation antics antis antisemitism anyhow apathetic apologized
  apostolic appearances appendicitis applauded applauds appliances applicable appoint appointments appreciative
  approached approaches appropriately approximately aquarium arbitrary archive armpit aroma arose arrival arrowverse
  arses arteries arthouse artifacts asbestos ascend ash ashtrays askreddit asphalt aspie aspirin aspiring assassins
  assemble assessments assigned assignments assigns asst asterisks astrology astronauts astronomers astronomy astroturf
  athletics atrocity att attach attachments attest attic attorneys attracting attractions attributed attributes auctions
  audacity audition auld aunts aura autocorrect automated autopilot autoplay autopsy avail availability ave averages
  avoids awakening awed awfulness awkwardly babes babysitter backhanded backpedaling backseat backstory backtrack
  backups backward backyard baddies badges bahaha bailiff bailiffs baited baiting balding ballet balling ballistic balm
  baloney bam bandages bandaid bandwagon bane banked bannable bantz baptized barbaric barbed bared barf bargaining
  barged barking barks barometer barred barrels barring barrow bashed bashes bask basterisk batted battered batting
  battleship battling bch beaches beamed bearer bearings beatable beaters beatiful beau beeches begs behaviors bein
  belched belittle belittling bellybutton benefactor benham benign benzos bested bestest bestof betcha betrays bets
  bettering beverages bew beware bidding bighead bikini bilingual billboard billboards billing bimbo biography biologist
  bipartisan birthed births bison bitrate blacked blackened blacklist blacks bleached bleachers bleak bleh blemish blend
  blinded blinders blindfold blindfolds blindness blinds blister blistering bloating blob blockade blockage blockchain
  blocker bloggers blokes blond bloodbath blooded bloodthirsty bloopers blossom blotted blower blueberry blur blush boar
  boasting boers bojangles bomber bonded boned boneless bonfire bong bony boobies boomer boomers boosting bootcamp bop
  bops boredom bork bosom bosses bottled bottomed boundless bounds bouquet bourgeoisie bournemouth bowls boxer boye
  boyfriends braced bracing bracket brady branded branding braver breaded breakers breastfeeding breathalysed breathless
  bred breeders breeds brethren briefcase briefing brilliance brilliantly brimming broadcaster broaden broader broner
  brotherhood brotherly brushes brutals brute bthr bubbles buckles bucko buffets bugger buggy builders bulbs bullfight
  bulwark bumps bumpy burdens burglar burrito burro burrow bursting busiest busses buttcoin buttery butthole buzzwords
  bystanders byte caddy caged cages calamari camaraderie campfires campground campuses canceling candlelight canes
  canisters canvas capes capitalistic capitulate capped cappuccino captains captions captivating captures caravan carbs
  carelessly caressed carlsbadistan carnival carp carpenter cartridges carts cashews casinos cassette cassettes catapult
  catcher catchy categorically caterer cathartic catnip cauldron cauliflower causalchildabuse cautiously caveat caved
  caving cbd celebrations celebrities celebs celestial cellphones centred centres centric ceremonies certainty certified
  cesspool chad chameleon char characatures characterization charade charcoal charcuterie charisma charismatic charter
  chats chatter chauffeur cheapest cheaply cheapskate checklist checkup cheddar cheerleader cheeseburger cheesy chem
  cherish cherries chews chic chickenpox chickenshit chihuahua childbirth childcare chippy chlorine choirboy cholera
  chopping choppy chore chores chrissake chu chub chump chunky churning cider cigs cinnamon circled circlejerking
  circuits circumcision cites citrus claps classics classless claws cleanly cleanup clearance clears clench cleric
  cliffs climber clinch clinical clinically clinics cloakroom cloaks clocks clockwork closes closeted clot cloths
  clotting clouded clout clump clumsily cnn coachman cobra cocked cocktails coerced coercive collab collaborated
  collarbone collects colleges collision colombian colony columnist combine combing combover combust comedyheaven
  comforted comically comin commence commencement commentaries commentating commentators commissioner commits
  commodities commons comms communal companionship compares compassionate compatible compelled compensate
  competitiveness compilations completly complexion compliant complicit compliments composed composer compound
  compromised compromises comps compulsive concealed conceive concentrating conception concerts conclude concussions
  condemning conductors confided confidently conforming conformity confronted confronting confuse congealed congratz
  congressmen connects connotation conq conquered conquest consciously consecutive consented consolation conspiracies
  conspirator constructed consultant containment contemplate contemporary contemptible contend contender contention
  contentious contestant contested continent continuum contraception contracting contributes contrived conveniences
  convent conventionally convulsions cools cooper coordinated copypasta corgis cornered corny coroner corporal corpus
  corrections correlated corveyor cosmetics costumes councillors counsellor counterpoint coups courageous coursework
  courtroom courtyard cowered cowering cowgirls cozy crabs cracker crackhead crackling crafting crafty craic cramp crank
  cranking cranky crate crave craves cravings crawfish crazed crazier craziness creaked creamer creepers cremated cretin
  cringed cripple cripples criticizes critique crock croissant croissants cronies cropping crosspost crossposts crude
  crumbles crumpled crusade crusts crusty cryptic ctrl cue cuffed cuffs cuisine culprit cultists cultivate cummies
  cupcake cupped curated curiouser curled curling curly currency curtain curves cus cushy cussing custard customize
  cutlery cutters cyber cycled cyclists cyst dabble daisy dandruff dandy dankmemes dares darned dart darted das dashers
  dastardly database daybreak daydream daydreaming dayum dayz dcpromo deafening dealership dealings dearly debaters
  debunk debunked debunking decaf deceptive decisively declines decorating decoration decry deducted deduction
  deductions deemed deepest deface defamation defeatist defecation defect defective defencemen defenseless defenses
  deffo defies defined definite definitions definitively deflecting deflection deformed deformity degrading dehumanizing
  dehydrated dejected delegate delegates delicately delirium deluded delve demeaning demisexual democratically demolish
  demolished demolition demonized demonstrated demoted denim denounced density depicted depictions deport depraved
  depreciation depress depressive deprived derpy descent designated designing destinations destined destitute destroyers
  destruct detached detaining detector determine detest devilish devote devotion devour dew dex dfac diagnoses dial
  diaper dicey dickish dictators differ differentiate differing diffrence diffusion digitally digits dignified dildo dim
  dimension dimensional dimes diminished diner ding dint dioxide directing dirk disable disagreeing disallowed
  disappears disappointments disarmament disbanded disc discharge discharged disclaimer disconcerting discreet
  disgraceful disgruntled disguise disgusts disinterested disloyal dismay disobey disobeyed disorders dispatch
  dispatcher displayed displeased disposed disprove disproven disputes disregarding dissapointed distancing distaste
  distributed districts ditto divergence divert dives divides dividing divorcing dmt dna doco doggy dogma doh doink dom
  domain dome dominating dominion dong donkeys doorknob doorman doorpost dorm douchebags douches doughnuts downgraded
  downplay downplaying dowry doxie doxies doxxed dps drab drafts drake dreads dregs drifted drifting drip dripper droves
  druggie druggies drumming drunkard drunks dtr dual dubbed dubs duckling dulled dumbasses dumbstruck dumping dumpling
  dumps dunce dungeon dungeons duped dusty dva dwell dweller dwelling dyed dyin dynasty dysfunctional dyslexia dyslexic
  dystopia earner earnest earning earthers earths earwax eases eaters eaves echoing economies ecstasy ect eczema editor
  editorials effected effecting egos egregious ejected elastic elders electing electronic eligible eliminations elitism
  elitist elitists elves emasculating embarassing embarrasing embarrassingly embassies embedded embezzling emerald
  emerging emotionless empathize emphatically employ emulator enable enacted endanger endeavors endgame endorsement
  endorses enduring enema energetic enhance enlightened enlightening enlightenment enlisted ennui ensign ensues enthused
  entice entirety entrepreneurship equals equate equation equity erected erotic err erratic erupts escalates escorted
  espousing espresso est establishes establishing estimates ether etiquette etsy eugenics euthanasia evacuate evade
  evaluate evergreen everloving evident evolving exaggerate exaggerated exceed exceeding excite excluded exclusives
  excrement excursion execs executing exemplary exercising exert exhibits exile existential exited exmo exorcism exotic
  expansions experimentation experimenting expertise expiring exploit exploitation exploits explored export expressed
  expressions expressly extensions extermination extravagant eyeball eyeballing eyebrow eyed eyelashes eyelid factories
  fading faggots failures faker faking falcon fallacious falsely familiarity fanatical fanmade fantasize fantastically
  fares farmhouse farms farting fatalities fatality fatlogic fatness favorability favorable favours fax fearsome feefees
  feint felons femenists fencer feral ferocious ferret fertility fertilize fester festive festivities fetal fetishes
  fetishists fiat fickle fictional fiends fiercer fillings filmmaking fin finalized finances financials fines fingered
  fingerprint fingertips finite firearm fireball firefighter firefighters fished fishy fitness fixable flabbergasted
  flabby flabellina flagstaff flailing flairs flamingo flaring flashed flashlight flask flatter flattering flatters
  flaunt flavours flawed flee fleece flexibility flexible flexing flicked flinched flirtation flirts floats flock
  floorboards flowered flows fluids fluke flunked flush flushing flustered flyers flyover fml foden foggy foil foiled
  folding follower fondness foodie fooling footballers footing footman footprint forbade forcefully fore forearm
  forearms forecasts forensic foresee forester forex forfeit forge forked forlorn formally formatting forming formulate
  fortress fouled founded foxes fps fracking fraction fractured frail framing franchises francs frat freestyle frequency
  freshly frickin friendships frighten frisky frost frosted frown fruitless frustrations frying ftfy fuckers fucks fudge
  fueled fulfilling fumble fuming functioning functions funerals furnace furrowed furs furthest fuse fusion futile fwiw
  gab gaga gall galleries gallon gallons gallows gambled gametime gander gangs gangsta gank ganks garfield garner
  gasping gatekeep gatekeepers gateway gatherer gauge gauntlet gaydar generalized generate genetics genious genres gents
  geology gerrymandering gettin ghastly ghosting ghouls gib gibbering gifted gilded gin gingerbread git giveaways
  gladdens glamour glanced glared glaring gleeful glimpse glimpses glint glitched globalism globalists globally globe
  glorified glossed glued gnawed goalies goalpost goddamit goddamnit goddess golds golfball gondola gong goober goodie
  goodnight goons goosebumps gop gossiping goto gots gottem gouge gourmet governance governed gowns grabbing gracefully
  graffiti graffitied grammatical grams grandfathers grandmaster grandmothers granny grape graph grasps grated graveside
  gravity grazed greased grenade greyhound griefing grinder gripped gristle grizzly grog groggy groom grosses grossly
  grotesque grownups grudges grumbling grunge grunt guffawed guild guinea gums gunfire gunshot gunst gushing guzzling
  gymnasium gypsies habitats hacking hahahahaha hails hairline hallelujah hallmark hallucinating hallucinations halo
  halted hamsters handcuffs handheld handicap handspun hanged haphazard har haraam harboring hardwood harming harmony
  harness harp hashtags hasty hatched hatchet hauled haunts havin hazel hazy headbutt header headphone headscarf healers
  heaped heaping heartedly heater heathen heathens heatwave heavies heaviest heaviness heavyweight heckin hectic hed hee
  heiress hellscape helluva helm helplessly henhouse hereby heresy heretic heron herpes herring hikes hind hindered
  hinted hispanics hitched hiv hoard hoarse hollowed homelessness homesick homesickness homicidal hominem homophobes
  honeslty honorary honourable honoured hooman hoover hopped horcruxes hordes hormonal horsing hospitalised hostility
  hound housemate housewife housewives hovering hrt hugely hulk hum humane humbled humming hunk huns hunts huntsmen
  hurdles hurling hurried hurtful hurty husky hydrated hydraulic hyperbole hysterics iamverysmart iceberg iced ideals
  identifiable identities ideological idgaf idolizing ifs illnesses illustrate imaging imbecile immaturity immersion
  immersive immidiately immunocompromised impacted impactful impeding impending imperfect impersonating implementation
  implicitly implode impose imposes imposing impostor impractical impregnate improves impudent inaccuracies inaction
  incalculable incentives inception inclined incognito incorrectly incredibilis incremental indecency independently
  indicated indictments indignantly induced indulged industrials inebriated ineffectual inexpensive infact infants
  infatuated infections infectious infertile infidelity infiltrate infiltrated inflammatory inflate inflated inflating
  inflicted influenced informant informs infront infuriate inhabitants inhaled inheritance inherited initiated injection
  injunction injure injures innately innovation inquire inquiry insects inserted insidious insinuating insistent
  insisting insomniac inspecting inspirational insta installation instigated instil institutional instruct instrumental
  integrating interacting interactions interchange intercourse internationally interplanetary interprets intervened
  interventions interviewer intimidation intrinsically introduction intros intrusive invaluable invariably invasion
  investigative investigator investing invincible invitations invoices invoking inward irks isis islanders isolation
  issur itches itd itt jackdaw jade jammies jams jars jeered jello jellyfish jeopardized jeopardy jewels jihadi jobless
  jock jockey jog jogging jokic jonesing joyous jpeg judgmental juju jumbo jumpy junction jungler juniors jurisdiction
  justifiable kabhi kangaroo katana kawhi kebab keemstar kek kerb kettles keyed keyhole kickers kiddos killin kilometres
  kimono kindle kinks kiosk kisser kitties knack kneeling knelt knit knockout knowitall kool kpins kpop kraft labrador
  labyrinth lace lahore laker lament lamest lance landmark lapse lark lasagna laser latrine latte lauded laughably
  laundered lavatory lawns layered layoffs leagues leaky leaping leapt leech leering leftover legalised legality
  legalization legislators legitimize lemme lemons lengthy lenses leopard lesbian lesser lest letdown leveraged
  liberalism libtard libtards licensure licker licks lifeguard lifes lifespans lifetimes liga ligament lilies limbs
  limewire limiting limitless lineage lineman linen lingering lingo linguini lint lipsticks litigation litterally livers
  llama loaned loathed locally locate locations lockdown lockup lodge lodging logging login logs loli lololol loner
  longboat longed loophole loops loosely loosing lords lotion lowers lows lube lunatics lunchbox lurked lurker lustful
  lyft lynching lyrical machete macho macro maddening madhouse maga magnitude maiden maidens mailbox mailed mails
  maintained maize majoring majors malaise malware mamma manageable mane maniacs manic manifest mannequins mantra manual
  manuscript maple margaritas margins marinara marines marital marketed marriages marries mart marten martial martinis
  martyr masala mascara mashed mashing masochist massacres mastered mastermind masters masturbated masturbation matey
  matinee matte mattresses maxed maximize mayhem meatless mech medic medieval mediocrity megathread mellow melon melt
  melting memer mend menos menthol mentor merchandise mercury merger merits mermaids messaging meteor meteorites
  methodology metres metrics mezcal mia microscope midichlorian midst militants milkshake mills milquetoast mindful
  mindfulness mindlessly miners minibus minion minnows minors minus miraculous mirrors misconduct misheard misinterpret
  misinterpreted mislaid misquote misrepresented misspell misspelled misspoke mistyped mixer mlms mmorpg moaned mocha
  mockery modeled modeling modem moderately moderating mohawk moist molecule molesting momentarily monitors mono
  monoxide monstrous montage monuments moody moose mop mopping morbidly morrow mortals mortar motherfucking moths
  motivating motivational motorist motorists mounted mourns mouthwash mow muffins mugged mullet multicultural
  multiplying multitude mumbles mumbling mumps munt muscular mushy musicals musty mutant mutation mutations mutilations
  muttered mysteriously nacho narcoleptic narrowing nasal natal natives nausea nauseating naval nazis nbsp neato
  neckbeards necrophilia needless negatively negatives negotiating negotiation neoliberal nephews nerds nerfs netbook
  networking neurons neurosurgeon neurotic neurotypical newbie newcomer newt nfc nick nicked nickels nieces nifty
  nightfall nightly nightstand nil nineties ninny ninth nipple nips nitpick nodding nods nofap nog noggin noisy nominee
  nonononoyes nonsensical normalize normalized normies nosed nostalgia nostril notebooks nothingness noticable notified
  nudes nudged nudists nuggets nuisance numerical nun nutrients nutritional nutter nylander oars obj objectifying
  objecting objectives obligation oblige obs obscenities observant observing obsessions obsessively obstacle obstacles
  obstruct obstructed obtained obvs occult occupied occured oceans ocs octopus oculina offending offerings offhand
  offset offside offsides okcupid okra olden olicity omfg oml onerous oneself oozing opener operated opiate opiates
  opposes opposites ops optimal optimist optional orb orbit organise organisers orgasms orgies originals orisa orphan
  orphans oughtta outage outclassed outdoors outfits outing outings outlandish outlaws outlive outnumbered outplaying
  outrageously outsider outsmart outstretched outweigh overblown overbooking overcharged overcoming overgrown overlay
  overpowering overreact overreacted overreaction oversell overshadowed oversized overtakes overtly overturn overworked
  oyster oysters ozone packets paddling paddock pail painkillers painter pajamas palpable pandemic pander pandering pane
  panned panting par parades paradox paragraphs paralysed parental parity parlor parlour parries parry parse parson
  participant participated participatory partying passionately pasting patched patio patriarchy patted payback paypal
  pdx peanut peanuts pears peasants peculiar peddling pedestal pedophiles peeped pees peeves pelicans penalised
  penetrated penfriend penguin pensioner peppermint peppers percentages percentile perceptions perimeter periodic perma
  permitted perseverance persistence persona persuasion pertinent perverse pessimism pester pesto petite petitions
  petulant pharmacy phenomenon phobia phoney photoshopped phrenology pickling pierce piercings piety piglet pikachu
  piles pilgrims pillars piloting pinged pining pinning pins pints pipeline pipes piracy pish pitched pitches pits
  plagued planets plasma plastics playin playmaker playmate playtime pleading pleases pledged plight plow ploy plugged
  plunder plunged plural pocketed poet poked pokes polar polarized polished politicalhumor pollen polluted polluters
  polly polygamous pompous ponds ponytail pooped pooping poorest poppin poppy popsicles pornstars portable ported
  portfolio portraits portray portrayal portrayed pose positioning positivity postage postponing potent potluck pouliot
  poultry pours pout pouting powerhouse powerplay pox pram prancing pranks preacher precinct precocious predicting
  predominantly preferably preferring prefrontal prejudice premises prenup preparation preparations prepares
  preposterously prerequisite preschoolers prescribed presently pressures presumption pretense pretentious prettier
  prevailing preventing prevents prez primal primer primitive principal priority privately probes procedures proceeding
  processing prodigy produces productivity professors profusely prog progressed progresses prohibited projections
  proletariat prominent promotional prompted prompts prop prophecies proposals proposition prosecute prosecuting
  prosecution prosper prosthetic protective protector protester protocols proudest proverb proverbial providers province
  proxy psp psychopath psychopathic psychopaths psychosis ptsd pube pubes publish publishers pubs puffing puked pullover
  punctuation pundit puppets pups purgatory purging pusher putrid putz pyramid quadruple quantities quantity quarantined
  quay que queer queuing quid rabbi racialized racket racking radiant rafters railed railing rainforest raked rallies
  rallying rambles rammed rapes rapped rapture rascals rationalist rationalize rations ravens ravine razorback reactable
  reactivated reactor reactors readers readily realisation realises realising reaping reappeared reasoned rebranded
  recap receivables receptors recession recieved reciprocate recliner recognizes recollection recommending recounts
  recoveries recovers recreate redder redeemed redesign redistribution reeked reeled reflects reflex refresh
  refreshingly regain regiment registering regretful regretting regulars rehearsal rehearse rein reincarnation reinforce
  reinforcement reinstatement rejoicing rejoin rekt relapsed relegation relevance reliant relies relieve relive
  reluctantly remarried rematch remedy remindme reminiscent remix renamed renewing reopening repaid repairing repairs
  repelled rephrase replacing repository represented representing repressed reprieve repugnant requested requirement
  rescues resented resentful resentment residences resilient resistant resit resolve respective responder restless
  restoring restricts resurfaced retaliation retardation retch retching retort retrial retro retrospect retweets revamp
  revealing reveling reversal reversing reviewing revision revive reviving rewatched rewriting rhythms riches ridden
  riddled rife rigged righteousness rightly rihanna riled rioting ripoff risen risky rny robberies robe robes robs
  rocketed rockin rockstar rod rods rollerblades roofs ropes routines routing rowdy royale rudely rugged rugs rumbling
  runescape rungs runners ruse rusted rustling rusty ruthless rye saber sacrificed sacrificing saddens sage sailing
  saintly salah salaried salmonella salvation sanitary sans saskatoon saucer savagely saver savor savvy sawed sawing
  saxophone scaffolding scaled scaling scalp scalpel scammer scammers scanned scanner scans scape scapegoat scarcely
  scarier scarves scat scenery scent scents scepter sceptical schadenfreude schedules scheming schizophrenia
  schizophrenic schlock scholar schoolchildren schoolgirl schoolmaster schtick scientifically scooping scorching scorers
  scousers scouts scrapped scratchy screeched screening screenings screwball scrubbing scruffy scrum scullion sculptures
  scummy seals seamstress seas seasick seaside seasoned seasoning seatbelt secondhand sections securing seduce seduction
  seeded seething selective selfishness sellers semblance semichah semitic seniors separating seperate sequels sequitur
  serene sermon sesame settling seventeen severed sewer sexton sexualised sexualized shading shadowy shaft shag shaken
  shallower shallows shapes shard sharia sharpen sharply sheaf sheeple shelled shelved shepherdess shields shilling
  shinys shitbird shithead shitstorm shiver shoplifted shoppers shortcomings shortsighted shortstop shotguns shoutout
  shouts showbox showered showtime shrew shroud shrugs shuddered shudders shuts shutter sickening sicko sideburns
  sidewalks sighted sights sigs silicone silk sill sim similiar simmer simplest sincerity singling sings sinuses sip
  siphon sitters sixes sixteen sjw skates sketch ski skilled skillfully skimmed skinnier skirts skis skydive slain
  slander slash slaved slaving slaying sleeper sleepover sleeves sleigh slew sliced slick slipping slit slobbered
  slobbering slogan slomo sloth slowest slugs slumber slumping sly smallpox smartly smartphones smarts smirk smirked
  smite smog smoothie smoothly snag snapchats snark snarled snatch sneakers snek sniper snippets snitch snitches snorted
  snowed snowpack snows snowstorm snu snuffed snug soak soar soared soars sob sobs socialised societies sociopathic
  sockets sods softer solitary somethin someway sorcery sorely sorrowful soulmate soulmates sourdough sours sovereignty
  sows spa spacing spades spank spared sparked sparrows sparse spartan spastic specializes specially specifics specify
  specimen spectate spectators specter sped speeds spelt spiderman spills spinners spiraling spire spits spittle
  splashing splinters spluttered spoiling spokesman sponge sponges sponsors spooky spool spotting spouses spout sprayed
  spraying sprays spreadsheeters spreadsheets spree springs sprinkle sprouting spurt squash squats squeaking squeezes
  squidward squire squished squishy sry stabbings staffer staffers stages stakes stalked stammered standardized standoff
  stanky staples starboard stardom startled startup starwars stashed stateless stationery statistically statute stave
  stealth stepmom stereotyping sterile sterilized steroids stg stickied stigma stillborn stinger stings stipulations
  stirs stitch stl stoat stocked stoic stomachs stomping stoned stoning stools storytelling stout straightened strained
  strategies strawmen strengthen strengths stretches stricken striker striking stringy stripe striped stripper strippers
  strips strive stroll structural stubbornness stubby stumble stumped stumps stuns stunted sturdy stylist subconsciously
  submissions submissive submitted subordinates subscriber subscribing substances substantially subtly suburb successes
  sufficiently suffocated sugars suicidal suitable suited summerhouse summoned sung sunscreen sunsets superb supermax
  superpowers supple supplements supplies surf surfaces surfing surged surgeries surpassed surrendered surveys surviving
  suspending suspension suspensions suspicion swans swastikas swat sweated sweatie sweetener sweltering swiftly swimmer
  swimsuit swindler swineherd swipe swiped swirling swordfish syllabus syncing synonymous syrette systematic tablet
  tabloid tabs tac tailgate tailing takedown takeout takeover tales taller tamales tampering tankie tankies tannery
  taped taper tapers tapeworm taps tard tarnish tarp tart tasteful tasteless tattooed taxis teabags teachings teal
  teaming teared tease teased technique tee teething tekken telemarketers telescope telescopes templates temples temps
  temptation tempting tenderloin tents tequila teriyaki terrain terrors textures tfw thang thathappened thay thc theist
  themself theocracy theological theorist theorists therm thet theyd theyll thimble thinkers thinly thirst thistledown
  thiya thor thou thr thrashed thrilling thriving throwaway throwaways throwback thrust thugs thumbnail thundered thwart
  thyme tickled tickles tidbit tidying tiers tightens tik timelines timers timid tines tingle tingling tingly tiniest
  tins tinted tiredness tissues titanium tithing tldr toasted toaster toasty tok token tolerable tolerated tones tongs
  tonic toothless topped toppings torb tornado tornadoes torpedo tortilla tortillas tortures torturing tosh tournaments
  tourneys traced tracing trader traditions trailing trainee trainees traitorous trajectory trance transfers
  transformation transitioning translating translucent transparent transphobe traumatised traveled traveler travellers
  treacherous tread tren trench trials tribal trifle trimmed trio tripled trippy troglodytes tropical truckstop trumpie
  truthful truths tryout ttigers tugging tulips tumbled tumor tunes tuning tunneling tunnels turret tutorials tweaked
  tweaks tweezers twenties twentieth twitches twittered twitterverse tying tylenol typhoid typhoon typos tyrant tyrants
  ulcer ultimatums ults unabashedly unanimous unapologetic unavailable unblockable unbreakable uncalled uncanny
  uncertain uncharacteristic unconditionally unconfirmed uncontested unconventional unconvincing uncool uncorrupted
  undead undergrad underpaid underpaying undertaken underwater underwhelming undeveloped undress undressed undressing
  unfazed unfiltered unfounded unholy unidentified unilateral unintended unintentionally uninvited unis uniting
  universities unjust unkind unlawful unleashed unload unloaded unloads unloved unnecessarily unnerving unnoticed
  unranked unrepresentative unrest unsatisfied unsatisfying unsavory unselfish unsightly unsolved unsub unsubbed
  unsubscribed unsustainable untimely untouched unwarranted unwell unwritten upbringing upgrading upheld uphold
  upholding uploading upright uprights upvoting upward upwards urethra url usable usps vaccinating vacuums valentine
  validating valium valour vandals vape variation variations varies vasectomy vaxxed veggie veil velvet vendetta vending
  vendors vengeance venti ventura venue venues verbally verified verry verses vertical vessel veterinary vexed vey
  vibrating vic victimized videogame vie vigorously vindicated vinyl violets virtually visibly visions visitation
  visualization vital vitamin voicing volcano volunteered vouch vow vowed vowing vpn vulture wad waded wagged wagging
  waifu wailed waistband wakeup walker wallow wander wandered wank wanker wannabe warehouse warfare warmed warrants
  warships warthog washbasin washerwoman washout wasteful wasteland watcher watercress watered watering waterproof waxed
  wealthiest weathercock webcam webcams webpages wedlock weebs weeds weighted weirdos welcomes welding wells weplay werk
  wheezing whereas whine whiplash whirl whistleblower whiter whitest whitey whoop whoosh whooshed whos wich widowed wifi
  wiggling wil willed willow wince winding winger wipers wipes wiring wised wiser wishlist witches withheld wittle wld
  wnm womp wonky woodchuck woodshed woodwork wooshed wooshing woozy wordpress worldnews worshipped worshipping woven
  woww wrapping wrestle wretch wriggling writ writings wrongdoing wroth wry wtaf wth xenophobic xkcd yank yanking yawn
  yearolds yeesh yiu yogurt yolk yous youtubers zealots zebras ziip zinger
