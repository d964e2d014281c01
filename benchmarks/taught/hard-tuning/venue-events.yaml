- taught: ["how much is the deposit?", "what do I have to put down to reserve a date", "is a deposit required"]
  answer: "We take 30% when you sign to secure the date. The balance is due 14 days before your event."
  same: ["down payment?", "how much do you need up front to book", "Do we pay everything at once or just part when we reserve?", "whats the depost to lock in our day"]
  other: ["how much is the cleaning fee?", "can we put down our own flooring", "how do I check if my date is open", "how much is the bar package"]
- taught: ["what is your cancellation policy?", "do I get my money back if we cancel"]
  answer: "Cancel 60 or more days out for a full refund. Inside 60 days we keep the deposit."
  same: ["refund if we call it off?", "what happens if I have to cancel the party", "is the deposit refundable", "The wedding might not go ahead. How late can we back out without losing money?"]
  other: ["what is your privacy policy?", "have you had any cancellations for this Saturday", "how do I cancel your marketing emails", "do my guests get money back on unused drink tickets"]
- taught: ["can we change our date after booking?"]
  answer: "Yes, you can move it once at no charge with 30 days' notice, subject to availability."
  same: ["can i reschedule", "is it possible to postpone our event", "We booked for May but need to push it to July, is that allowed?", "could we switch to a different day later on"]
  other: ["can we change our guest count after booking?", "is there a fee to change our date?", "how do I check a date before booking", "can we change the menu after booking"]
- taught: ["can I tour the venue?", "can we come see the space before booking", "schedule a walkthrough"]
  answer: "We'd love to show you around. Tours run Tuesday to Saturday, 10 to 5, and you can request a time through the inquiry form."
  same: ["do you do site visits", "I'd like to look at the room in person", "when can i stop by and check the place out", "venue viewing appointment"]
  other: ["is there a virtual 3D tour online", "can our band play there on its tour", "how big is the space", "can I see a sample contract before booking"]
- taught: ["how late can our event go?", "is there a curfew"]
  answer: "Music off at 1 am, everyone out by 2."
  same: ["latest end time", "what time do we have to be out at night", "can the party run past midnight", "Our receptions tend to go long. When do you shut things down?"]
  other: ["how early can our event start?", "is there a late payment fee", "how long is the celebration block", "how late does your office answer the phone"]
- taught: ["how much is an extra hour?", "what if we go over our time", "overtime rate"]
  answer: "$175 per additional hour for celebration bookings, $450 for large events."
  same: ["cost to add more time", "we need 4 hours instead of 3, what's the upcharge", "what do you charge if the party runs long", "price per aditional hour"]
  other: ["how much is an extra table?", "what does the 3-hour block include", "what if we go over our guest count", "do you have a happy hour"]
- taught: ["can we bring our own alcohol?", "is BYOB allowed"]
  answer: "No. Under our liquor license, every alcoholic drink has to be supplied and poured by our bar."
  same: ["byob?", "can i bring a few bottles of tequila", "My uncle makes wine, could we serve it at the reception?", "ok to supply our own beer and champagne"]
  other: ["can we bring our own food?", "do we have to buy alcohol through you?", "can we bring our own bottled water", "do you serve alcohol"]
- taught: ["do we need event insurance?"]
  answer: "Events over 100 guests need a $1 million liability policy naming Event-Den. Smaller ones don't need any."
  same: ["is liability coverage required", "do you need a COI from us", "what are the insurance requirements for renters", "do i have to buy a policy for a 40 person party"]
  other: ["do you host insurance industry conferences", "do we need a city permit?", "which insurer is cheapest", "do we need an event coordinator"]
- taught: ["is security required?", "do we have to hire guards"]
  answer: "Whenever alcohol is served we require one guard per 100 guests. We book them for you at $45 an hour each."
  same: ["do you provide security staff", "how much do security guards cost", "will we need bouncers for a quince with a bar", "rules on having security at the party"]
  other: ["are there security cameras", "is your payment page secure", "do we have to hire a bartender", "can our color guard practice there"]
- taught: ["is there wifi for guests?", "do you have internet"]
  answer: "Yes, free wifi throughout the building."
  same: ["wifi?", "can our attendees get online", "We're running a training on laptops, is there wireless?", "is there complimentary wi-fi"]
  other: ["what's the wifi password", "do you charge for wifi?", "can I get a wired ethernet drop", "is there a coat check for guests?"]
- taught: ["do you have a projector and screen?", "can we show a slideshow", "is there a way to play a video"]
  answer: "Yes, we have an HD projector and a 12-foot screen for $125. It connects by HDMI."
  same: ["can I present a PowerPoint there", "projector available?", "We made a photo montage for grandma, can you put it up on a big screen?", "do u rent projecters"]
  other: ["do you have wireless microphones?", "do you screen your vendors", "do you have a videographer", "do you have a stage"]
- taught: ["can we bring our own DJ?"]
  answer: "Yes, any DJ you like, and there's no fee. They just need to check in with us a week ahead."
  same: ["are outside DJs allowed", "my cousin is a dj, can he play our party", "can I hire a deejay that's not on your vendor list", "own dj ok?"]
  other: ["do we have to use your DJ?", "can we bring our own caterer?", "how much does a DJ cost", "can we bring our own photo booth"]
- taught: ["is there a bridal suite?", "is there a room to get ready in", "dressing room"]
  answer: "Yes, there's a private dressing room with mirrors, a sofa and its own restroom, included with event area bookings."
  same: ["can the bride do hair and makeup somewhere on site", "do you have a green room", "Is there somewhere private for my daughter to change into her quince dress?", "getting ready space?"]
  other: ["do you host bridal showers", "when will the room be ready for us", "what salad dressings does the caterer have", "can we sleep there overnight"]
- taught: ["is the building wheelchair accessible?", "ADA access"]
  answer: "Yes. The entrance, courts, event area and restrooms are all step-free."
  same: ["my grandfather uses a walker, will he manage ok", "handicap accessible?", "can guests in wheelchairs get everywhere", "is it suitable for people who can't do stairs"]
  other: ["do you have wheelchairs to lend", "are there stairs to get in?", "is it accessible by light rail", "what kind of chairs do you have"]
- taught: ["can we have a bounce house?"]
  answer: "Inflatables are welcome on the courts if they come from an insured rental company and are held down with sandbags."
  same: ["are inflatables allowed", "can i set up a jumping castle for my son's birthday", "bouncy house ok?", "We'd like to rent a blow-up obstacle course. Is that permitted inside?"]
  other: ["can we have a petting zoo?", "do you have a house wine", "what happens if my check bounces", "can we have balloons"]
- taught: ["is there a kitchen our caterer can use?", "can we cook on site"]
  answer: "There's a prep kitchen with warmers, a fridge and sinks, but no stove. Food has to arrive cooked."
  same: ["kitchen facilities", "do you have somewhere to keep trays hot", "can my aunts make the food there", "does the caterer get a fridge and prep area"]
  other: ["who does your on-site catering", "what's the fee for an outside caterer", "what time does the cafe kitchen close", "do you run cooking classes"]
- taught: ["do you give nonprofit discounts?", "we're a charity, is there a special rate", "501c3 pricing"]
  answer: "Registered nonprofits get 15% off the space rental. Send your determination letter with your inquiry."
  same: ["any price break for a not-for-profit", "discount for charities?", "Our foundation is tax exempt, do we pay less for a fundraiser?", "non profit rate"]
  other: ["do you give military discounts?", "is Event-Den a nonprofit", "is it cheaper on weekdays", "can we hold a charity raffle there"]
- taught: ["what forms of payment do you accept?", "can I pay with a credit card"]
  answer: "Check, ACH, Zelle or any major card. Cards carry a 3% fee."
  same: ["do you take zelle", "payment methods", "is amex ok", "Our accounting team wants to know if we can pay by check"]
  other: ["do you have gift cards", "what forms do I need to sign", "is there an ATM on site", "can I pay in monthly installments"]
- taught: ["how far in advance should I book?"]
  answer: "Saturdays go six to nine months ahead. For a weekday, two or three weeks is usually enough."
  same: ["how early do I need to reserve", "booking lead time", "how much notice do you need for a party", "how soon do your dates fill up"]
  other: ["how far are you from downtown", "how far in advance do you need the final headcount", "how do I book", "how soon will I get my quote"]
- taught: ["are there hotels nearby?", "where can out of town guests stay"]
  answer: "The Hampton Inn and the DoubleTree are both within two miles. Mention Event-Den for a group rate."
  same: ["closest hotel", "do you have a partner hotel for room blocks", "family's flying in and needs lodging, any suggestions?", "accomodation near the venue"]
  other: ["are you cheaper than a hotel", "are there restaurants nearby?", "where can guests leave their coats", "does the DoubleTree have a pool"]
- taught: ["can we have food trucks?", "can a taco truck come"]
  answer: "Yes, up to four can park by the east doors. Each needs a current Aurora permit."
  same: ["are food trucks permitted", "I want to hire an ice cream truck, is that ok", "foodtruck allowed?", "could a mobile BBQ van serve our festival"]
  other: ["can we have a taco bar", "is there a loading dock for our truck", "how much does a food truck cost to hire", "can we hold a truck show indoors"]
- taught: ["do you offer tastings?"]
  answer: "Yes, Oda does a tasting for up to four people. It's $60, credited back if you book their catering."
  same: ["can we try the food before choosing a menu", "menu tasting?", "is it possible to sample the catering", "My fiance and I want to taste the dishes first, can we?"]
  other: ["can we host a whiskey tasting event", "are tastings free?", "do you offer catering", "can you email me a sample menu"]
- taught: ["can you do halal food?", "is the catering halal", "halal menu"]
  answer: "Yes, Oda can make any menu with certified halal meat if you give them two weeks' notice."
  same: ["do you have halal options", "most of our guests are Muslim, can you meet their dietary rules", "is zabiha meat available", "can the buffet be halaal"]
  other: ["can you do kosher food?", "is there a prayer room", "is the catering gluten free", "do you host cultural celebrations"]
- taught: ["is smoking allowed?", "can guests vape"]
  answer: "Not indoors. Smoking and vaping are only allowed on the marked patio by the north entrance."
  same: ["is there a smoking area", "where can people go for a cigarette", "vape policy", "can the groomsmen light up cigars"]
  other: ["is a smoke machine allowed?", "does the caterer do smoked brisket", "are candles allowed", "do you sell cigarettes"]
- taught: ["can we use a fog machine?", "is haze allowed for the dance floor"]
  answer: "No, fog and haze set off our fire alarms."
  same: ["smoke machine ok?", "can our DJ run a hazer", "We'd love a fog effect for the first dance, is that possible?", "are foggers permitted"]
  other: ["can we use a bubble machine?", "do you have an ice machine", "is there a dance floor", "are fog machines banned?"]
- taught: ["can we sell tickets to our event?"]
  answer: "Yes, ticketed events are fine and we don't take a cut. You handle the sales and the door."
  same: ["are we allowed to charge admission", "can i have a cover charge at the door", "do you permit paid-entry events", "We want to list our gala on Eventbrite at $50 a seat, is that ok with you?"]
  other: ["where do I buy tickets for the Lunar New Year gala", "can we sell merchandise at our event?", "do you take a percentage of ticket sales?", "will guests get parking tickets"]
- taught: ["are dogs allowed?", "can I bring my pet to the party"]
  answer: "Service animals only, sorry."
  same: ["pet friendly?", "can our golden retriever be the ring bearer", "whats your policy on animals", "one of my guests wants to bring her puppy"]
  other: ["can we serve hot dogs", "are kids allowed?", "is there a dog kennel nearby", "can I bring my own decorations to the party"]
- taught: ["is there air conditioning?"]
  answer: "Yes, the whole building is air conditioned and heated, courts included. We keep it around 70°F."
  same: ["do you have AC", "is the fieldhouse climate controlled", "will it stay cool inside for a July wedding", "is the place heated in winter"]
  other: ["does it get too hot inside in summer?", "is there an open air space", "what are your terms and conditions", "is there an air pump for basketballs"]
- taught: ["is gratuity included?", "do you add a service charge", "should we tip the staff"]
  answer: "An 18% service charge is added to food and bar and goes to the staff. No further tip is expected."
  same: ["how much do we tip", "is there an automatic gratuity", "Do I need to bring cash envelopes for the servers and bartenders?", "service fee percentage"]
  other: ["is sales tax included?", "any tips for planning a big party", "what services do you offer", "can we hold a church service there"]
- taught: ["can we drop off decorations the day before?", "can you store our stuff overnight"]
  answer: "Yes, we have a locked storage room. Bring things after 3 pm the day before and collect them by noon the day after."
  same: ["can I bring supplies in a day early", "is there storage for our centerpieces before the event", "ok to leave our things and pick them up next morning?", "could we deliver boxes friday for a saturday party"]
  other: ["can we bring our own decorations", "can we rehearse the day before?", "is there a party store nearby", "can guests leave their cars overnight"]
