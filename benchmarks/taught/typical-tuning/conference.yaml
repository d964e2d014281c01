- taught: ["How much are tickets?", "what does it cost to attend", "is it free"]
  answer: "Tickets are pay-what-you-want, from $0 up. We suggest $64 if you can afford it!"
  same: ["ticket price", "How expensive is !!Con?", "do i have to pay to go", "what's the registration fee"]
  other: ["how much does it cost to sponsor", "Is the wifi free?", "how many people attend", "how much is a subway ticket"]
- taught: ["It's sold out, is there a waitlist?", "can I still get in if tickets are gone"]
  answer: "Yes, there's a waitlist on the ticket page. We email people in order as spots open up."
  same: ["how do I join the waiting list", "I missed out on tickets, any chance of getting one?", "is there a wait list", "what can I do if it sells out before I get a ticket"]
  other: ["how do I join the mailing list", "Is there a speaker list?", "are the t-shirts sold out", "how long is the wait at check-in"]
- taught: ["How do I submit a talk?", "is there a CFP", "I want to speak at !!Con"]
  answer: "Our call for talks opens each February. Send a title, abstract and timeline through the form we link on Twitter. First-timers very welcome!"
  same: ["where do I send my talk proposal", "When does the call for speakers open?", "how can i apply to be a speaker", "can I pitch a talk"]
  other: ["how long is each talk", "How do I submit a code of conduct report?", "I want to speak to an organizer", "who is speaking"]
- taught: ["Do you cover speaker travel?", "will you pay for my flight if my talk is accepted"]
  answer: "We reimburse speakers' travel up to $500. Just keep your receipts."
  same: ["is there travel funding for speakers", "Do speakers get their travel reimbursed?", "I'd be coming from Chicago to present, can you help with airfare", "do presenters have to pay their own way to NYC"]
  other: ["who gave the time travel talk", "Which airport should I fly into?", "how will I know if my talk is accepted", "do the talks cover machine learning"]
- taught: ["Is there a livestream?", "can I watch remotely"]
  answer: "Yes, both days are streamed live for free. The link goes up on the home page that morning."
  same: ["will the talks be streamed", "Can I attend online?", "i cant get to new york, can I follow it live from home", "where's the live stream link"]
  other: ["where are the recordings from 2014", "Is there live music?", "can I give my talk remotely", "are there any talks on stream processing"]
- taught: ["Is food provided?", "will there be lunch", "do you serve breakfast"]
  answer: "We provide a light breakfast, lunch and snacks on both days."
  same: ["is lunch included", "Do I need to bring my own food?", "are meals part of the conference", "will you feed us"]
  other: ["how long is the lunch break", "Any good dinner spots near MetroTech?", "can we sponsor lunch", "are notebooks provided"]
- taught: ["Where should I stay?", "is there a conference hotel"]
  answer: "There's no official hotel or room block. The Brooklyn Marriott and the Aloft are both a five minute walk away."
  same: ["any hotel recommendations", "Do you have a room block?", "accommodation near the venue", "I'm from out of town, where can I sleep nearby"]
  other: ["where is the conference", "How do I stay updated?", "do I have to stay for both days", "which room are the talks in"]
- taught: ["Is there parking at the venue?", "where can I park"]
  answer: "The venue has no parking. There's a paid garage on Jay Street, about $25 a day."
  same: ["I'm driving, where do I put my car", "is there a parking garage near MAGNET", "How much is parking?", "can i park at metrotech"]
  other: ["is there a park near the venue", "Which subway goes to the venue?", "is the venue near Park Slope", "is there wifi at the venue"]
- taught: ["Can I get a refund?", "I can't come anymore, how do I cancel my ticket"]
  answer: "Email us up to a week before the conference and we'll cancel your ticket and refund you in full."
  same: ["what's the refund policy", "Are tickets refundable?", "something came up, can I get my money back", "need to cancel my registration"]
  other: ["can I get a receipt for my ticket", "Has the conference been cancelled?", "how do I cancel the mailing list emails", "I can't find my ticket"]
- taught: ["Can I volunteer?", "do you need helpers", "how can I help out at the conference"]
  answer: "We'd love that! We need about 15 volunteers for check-in and setup. Email the organizers in April."
  same: ["are you looking for volunteers", "How do I sign up to volunteer?", "id like to lend a hand on the day", "any volunteering opportunities"]
  other: ["does the code of conduct apply to volunteers", "Who do I ask for help at the conference?", "are the organizers paid", "do I need a laptop"]
- taught: ["How do we become a sponsor?", "my company wants to sponsor"]
  answer: "Wonderful! Email the organizers for our prospectus. Sponsorships start at $1,000."
  same: ["do you have sponsorship packages", "Who do I contact about sponsoring?", "can I get the sponsor prospectus", "we'd like to support the event financially as a company"]
  other: ["who are the sponsors", "Can you sponsor my visa?", "would you sponsor our meetup", "are any of the sponsors hiring"]
- taught: ["Is there childcare?", "do you offer babysitting during the talks"]
  answer: "Yes, there's free on-site childcare for ages 1 to 10. Tell us two weeks ahead."
  same: ["will child care be provided", "Is there someone to watch my 4 year old while I attend?", "any daycare on site", "what childcare options are there for parents"]
  other: ["can a 16 year old give a talk", "Are there any talks about teaching kids to code?", "do you offer sign language interpreting during the talks", "is there a coat check"]
- taught: ["Do I need to be an experienced programmer?", "is it beginner friendly", "will I understand the talks if I'm new to coding"]
  answer: "No experience needed! The talks are meant to be fun for anyone curious about computers."
  same: ["is this ok for beginners", "I just started learning to program, is it for me?", "how much technical background do I need", "can non programmers enjoy it"]
  other: ["are the speakers experienced programmers", "Is it wheelchair friendly?", "what programming languages were the talks about", "I'm new to New York, how do I find the venue"]
- taught: ["Is there an afterparty?", "any social events in the evening"]
  answer: "Saturday from 7 pm we all head to a nearby spot for board games and pizza. Everyone with a badge is invited."
  same: ["is there a party on saturday night", "Do people hang out after the talks?", "where's the after party", "anything planned for the evenings"]
  other: ["what are the social rules", "Are you on social media?", "is there Q&A after each talk", "do you share my email with third parties"]
- taught: ["Can I take photos?", "what's the photography policy"]
  answer: "Photos are fine, but ask first, skip the flash, and never photograph anyone wearing a red lanyard."
  same: ["am I allowed to take pictures", "Can I bring a camera and shoot during talks?", "are there rules about photographing people", "is it ok to snap pics of the speakers"]
  other: ["where can I see photos from last year", "Do I need photo ID to get in?", "what's the harassment policy", "which talk was about recovering photos"]
