- taught: ["do you have oat milk?", "what non-dairy milks do you have"]
  answer: "We have oat, soy and almond, each 70c extra."
  same: ["can i get a soy latte", "plant milk options?", "I don't drink cow's milk. What can you put in my flat white?", "is almond milk extra"]
  other: ["do you have oat porridge", "do you have goat's milk cheese", "do you have dairy-free cakes", "do you do milkshakes"]
- taught: ["is there parking nearby?"]
  answer: "Bridge Road is metered, but the side streets behind us have free two-hour spots."
  same: ["where do i park", "car park?", "We're driving in from Geelong, where's best to leave the car?", "any free parkng around"]
  other: ["is there a park nearby?", "is there an ATM nearby", "where can I lock up my bike", "I got a parking fine, who do I contact"]
- taught: ["which tram goes to you?", "how do I get there by public transport", "nearest tram stop"]
  answer: "Take the 48 or 75 tram and hop off at Richmond Town Hall. We're a minute's walk from there."
  same: ["what tram from the city", "can i get there on PT", "I don't have a car, how do I reach you from the CBD?", "where do I get off the tram"]
  other: ["what's your address", "how much is the tram fare", "when is the last tram", "are you open on public holidays"]
- taught: ["do you have gluten free bread", "can I get my sandwich on GF bread"]
  answer: "Yes, swap it into any sandwich or breakfast for $2. It's toasted on its own press."
  same: ["gf toast available?", "can the reuben be made on gluten free bread", "I can't eat gluten, is there a bread I can have with my eggs?", "do u do glutenfree bread"]
  other: ["is the spanakopita gluten free", "do you have rye bread", "is bread free with the platter", "do you have gluten free cakes"]
- taught: ["what vegan food do you have?", "vegan options"]
  answer: "The roast veg focaccia, the dolmades and the fasolada soup are all fully plant based."
  same: ["anything for vegans", "My partner eats no animal products. What could he order for lunch?", "plant based dishes?", "do you have vegen meals"]
  other: ["is your wine vegan", "what keto food do you have?", "what breakfast food do you have", "are your vegetables organic"]
- taught: ["are dogs allowed?"]
  answer: "At the footpath tables, yes. They can't come inside because of the open deli counter."
  same: ["can i bring my dog", "pooch friendly?", "We'll be walking our greyhound, can she sit with us while we have coffee?", "can my puppy come inside"]
  other: ["do you sell dog treats", "are prams allowed?", "can dogs eat prosciutto", "do you make hot dogs"]
- taught: ["what time does breakfast finish?", "is breakfast all day", "can I get breakfast after 11"]
  answer: "Breakfast runs until 2pm every day."
  same: ["when do you stop serving brekky", "breakfast cut off time", "If we come at 1 can we still order the poached eggs?", "how late can i order brekfast"]
  other: ["what time do you open", "how much is the Laikon Breakfast", "what time does lunch start", "what time does Snacks & Sips finish"]
- taught: ["is there a weekend surcharge?", "do you charge extra on Sundays"]
  answer: "Yes, 10% on Saturdays and Sundays."
  same: ["sunday surcharge?", "are prices higher on the weekend", "Will anything be added to the bill because it's Saturday?", "is there a sat surchage"]
  other: ["is there a card surcharge?", "are prices the same on weekends?", "what are your weekend hours", "do you charge extra on public holidays"]
- taught: ["can I BYO wine?", "do you allow BYO", "can we bring our own bottle of wine"]
  answer: "No, we're fully licensed, so all alcohol has to be bought from us."
  same: ["byo?", "is it ok to bring a shiraz from home", "We have a special bottle of champagne, may we bring it to lunch?", "can i bring my own booze"]
  other: ["can I buy wine?", "can I bring my own cake", "is BYO banned?", "can we bring our own decorations"]
- taught: ["do you deliver catering?"]
  answer: "Yes, anywhere within 10 km of Richmond for a flat $25."
  same: ["can you drop platters at our office in Cremorne", "catering delivery available?", "Can the party food be brought to us rather than picked up?", "do you guys delivr catering orders"]
  other: ["do you do catering?", "is catering pickup only?", "do you supply waitstaff with catering", "can you deliver a single coffee"]
- taught: ["what's the minimum order for catering?", "minimum number of people for catering"]
  answer: "Ten people or $150, whichever suits."
  same: ["smallest catering order you'll do", "is there a min spend on catering", "There are only six of us in the office, is that too few to cater for?", "catering minimum"]
  other: ["what's the maximum number you can cater for", "what's the minimum spend on card", "how much notice do you need for catering", "how much is the Festive Feast catering"]
- taught: ["when is the cut-off for Christmas orders?", "last day to order Christmas hampers", "Christmas order deadline"]
  answer: "Get your order in by 5pm on 17 December."
  same: ["how late can i order for xmas", "when do festive orders close", "I'm a bit disorganised this year. By when do I need to order the Christmas feast?", "xmas hamper order by date"]
  other: ["when is the cut-off for Easter orders?", "how much are the Christmas hampers", "when can I pick up my Christmas order", "when do Christmas orders open"]
- taught: ["can you post a hamper interstate?", "do you ship hampers to Sydney"]
  answer: "Yes, we post hampers Australia-wide for $22. Chilled items get swapped for pantry ones."
  same: ["can i send a hamper to my mum in Perth", "hamper shipping to QLD?", "Do your gift baskets go to addresses outside Victoria?", "will you mail a hamper to adelaide"]
  other: ["do you ship hampers to New Zealand", "what's in the luxury hamper", "can I return a hamper", "can I post a photo of my hamper on Instagram"]
- taught: ["do gift vouchers expire?"]
  answer: "They're good for three years from the day they were bought."
  same: ["how long is a gift card valid", "voucher expiry", "I was given a voucher last Christmas, is it still ok to use?", "is there a time limit on gift cards"]
  other: ["do you sell gift vouchers?", "I lost my gift voucher", "how do I check my gift card balance", "when does the brie expire"]
- taught: ["how many people does the function space hold?", "venue capacity", "max guests for a private event"]
  answer: "40 seated or 65 standing."
  same: ["how many guests can you fit for a party", "Would there be room for 50 at our engagement drinks?", "function capacity?", "how many can sit down at a private dinner"]
  other: ["how many people does the antipasto platter feed", "how much is the function space to hire", "do you hold corporate events", "how late can a private event go"]
- taught: ["can I buy your coffee beans?", "do you sell beans to take home"]
  answer: "Yes, our house blend is $17 for 250g, whole or ground while you wait."
  same: ["do you sell bags of coffee", "retail coffee beans?", "Loved my flat white. Can I get the same blend for my machine at home?", "can i buy ground coffe from you"]
  other: ["do you sell baked beans", "are your coffee beans roasted locally", "are your coffee beans fair trade", "do you sell coffee machines"]
- taught: ["do you have decaf"]
  answer: "Yes, Swiss Water process, at no extra charge."
  same: ["decaf?", "can i get a caffeine free latte", "I'm off caffeine. Can you still make me a cappuccino?", "is decafinated coffee available"]
  other: ["do you have cold brew", "how much caffeine is in a long black", "does decaf cost more?", "do you have chai"]
- taught: ["is there a discount for bringing my own cup?", "keep cup discount"]
  answer: "Yes, 50c off any hot drink."
  same: ["is coffee cheaper with a reusable cup", "byo cup discount?", "Do I save anything if I use my travel mug?", "money off for keepcups?"]
  other: ["do you sell keep cups", "is there a discount for seniors?", "are your takeaway cups compostable", "are you open on Cup Day"]
- taught: ["can I work on my laptop there?", "are laptops ok", "is it a good place to sit and work"]
  answer: "You're welcome to on weekdays. On weekends we keep the tables laptop-free."
  same: ["laptop friendly?", "can i study there with my computer", "Would you mind if I did a couple of hours of remote work at a table on Tuesday?", "whats your laptop policy"]
  other: ["I left my laptop there yesterday", "what's the wifi password", "is it a good place for a first date", "the website doesn't work on my laptop"]
- taught: ["are you hiring?", "any barista jobs going"]
  answer: "Drop your resume in on a weekday after 2pm and ask for Eleni. We usually have casual shifts going."
  same: ["how do I apply for a job", "any vacancies", "Hi, I'm a uni student with cafe experience looking for casual work", "where do i send my cv"]
  other: ["can I hire the venue?", "do you run barista courses", "what's the hourly pay for baristas", "can I hire glassware"]
- taught: ["which cheeses are safe in pregnancy?"]
  answer: "Our hard cheeses, like cheddar, parmesan and manchego, are the usual picks. Avoid the soft and blue ones, and check with your midwife if unsure."
  same: ["im pregnant, what cheese can i have", "pregnancy safe cheese", "My wife is expecting. Which of your cheeses should I get her?", "can i eat your brie while pregnant"]
  other: ["is smoked salmon safe in pregnancy?", "which cheeses are low in lactose", "which cheeses come on the board", "do you host baby showers"]
- taught: ["can I taste the cheese before buying?", "do you give samples"]
  answer: "Of course. Just ask at the counter and we'll cut you a sliver."
  same: ["can i try before i buy", "free cheese samples?", "I'd like to try a couple of cheddars before choosing one, is that ok?", "can I have a nibble of the cheese first"]
  other: ["what does truffle brie taste like", "can you email me a sample catering menu", "do you run cheese making classes", "can I return cheese after buying"]
- taught: ["how long do sliced meats keep?", "how long does prosciutto last in the fridge", "shelf life of your cold cuts"]
  answer: "Once sliced, three to four days in the fridge, wrapped tightly."
  same: ["when should i eat the sliced salami by", "how many days are deli meats good for", "I got some ham sliced on Monday, will it be fine on Wednesday?", "how long til sliced prosciuto goes off"]
  other: ["how long do you cure the prosciutto", "how long does cheese last in the fridge", "do you cure your own meats", "how much is prosciutto per kilo"]
- taught: ["can I order a whole tray of spanakopita?"]
  answer: "Yes, a tray of 12 pieces is $85. Give us two days' notice."
  same: ["do you sell spanakopita by the tray", "family size spanakopita?", "Could I get a full pan of the spinach and feta pie for a party?", "can i get spanikopita in bulk"]
  other: ["can I order a whole tray of baklava?", "what's in the spanakopita", "can I freeze spanakopita", "can I order a whole wheel of cheese"]
- taught: ["is it wheelchair accessible?", "can I get in with a wheelchair"]
  answer: "There's one small step at the front, and we put a ramp out as soon as you ring the bell. Inside is all flat."
  same: ["disabled access?", "are there steps at the entrance", "Mum uses a mobility scooter, will she manage the doorway?", "do you have a ramp"]
  other: ["is there an accessible toilet", "can I get in without a booking", "do you accept the Companion Card", "do you have a large print menu"]
- taught: ["can we split the bill?", "do you do separate bills"]
  answer: "Yes, up to four ways per table."
  same: ["can we each pay for our own", "split payments ok?", "There'll be three of us, can we pay separately?", "do u split bills"]
  other: ["can we split a sandwich?", "is it strictly one bill per table?", "there's a mistake on my bill", "can I pay the bill with Amex"]
- taught: ["are you on Uber Eats?"]
  answer: "No, we're not on any of the delivery apps. Ring ahead and we'll have it ready to collect."
  same: ["can i order through ubereats", "doordash?", "Can I get a Reuben sent over through a food app?", "do you use any delivery apps"]
  other: ["are you on Instagram?", "how much is an Uber from the airport", "why did you leave Uber Eats", "are you on Bridge Road"]
- taught: ["do you have a loyalty card?", "is there a coffee rewards program"]
  answer: "Yes, grab a stamp card at the till. Every tenth coffee is on us."
  same: ["do you do coffee cards", "any perks for regulars", "I come in every morning, can I earn a free coffee?", "loyalty sceme?"]
  other: ["do you have gift cards?", "I lost my loyalty card, can I get my stamps back", "do you have birthday cards", "is there a work experience program"]
- taught: ["what does Laikon mean?", "where does the name come from"]
  answer: "It comes from the Greek for 'of the people'."
  same: ["meaning of laikon", "is laikon a greek word", "I've always wondered what your name translates to", "what's laikon in english"]
  other: ["how do you pronounce Laikon", "what does charcuterie mean?", "where does the salmon come from", "when did Laikon open"]
- taught: ["do you supply restaurants wholesale?"]
  answer: "Yes, we have trade accounts for cheese and smallgoods. Email us your ABN and we'll send the price list."
  same: ["do you offer trade pricing", "wholesale?", "I run a wine bar and would like to stock your salami. Is that possible?", "can my cafe open a trade account"]
  other: ["who supplies your bread", "I make jam, would you stock it?", "do you have wholemeal bread", "can you recommend restaurants in Richmond"]
