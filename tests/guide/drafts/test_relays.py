import pytest
from hypothesis import given
from hypothesis import strategies as st

from showround.guide.drafts import wants_contact
from showround.guide.drafts.card import message_in

REQUESTS = """\
Tell her I'd like to hire her in March
let the owner know the link to the menu is broken
tell sarah the invoice has been paid
tell Sarah that the invoice has been paid
can you let someone know I left my scarf there last night
pls forward to the organisers: our visa letter hasnt arrived
message the team that the download link 404s
send them a note that we'll be 20 mins late
could you relay to the chef that dinner was fantastic
I want to leave a message
i'd like to send her a message about a collaboration
drop him a line for me, we have a backend role
ask her whether she does logo design
ask if they can do a cake for saturday
can you ask the owner if dogs are ok inside
please get someone to call me on 07700 900123
have them email me a quote
write to them and say I want to cancel friday
shoot the maintainer a message: docs for v2 are missing
flag to the team that the map is wrong
pass along my thanks
pass on to the coach that Tim is sick today
pass a message to the teacher: Mia will be late
please notify the clinic that I can't make it tomorrow
hey could u tell em we're running late
contact the owner for me
email her saying I loved the talk
mention to him that we met at pycon
let em know 4 of us are coming at 8
leave a note for the manager that the music was too loud
can you send a message to Dr Lee asking for a refill
get a message to him that I'm interested
tell the prof I want to apply for a phd
tell the club I want to join
tell the instructors my son has asthma
tell whoever runs this that the site is down
reach out to them about a partnership for me
send my details to her: bob@x.org
could you check with them if there's room for a stroller
send feedback: the search is great
I have a message for the owner
i wanna send a msg to the organizers about sponsorship
forward my question to them
please let Maria know that the flowers arrived
can you write him a message that our startup is hiring
tell the hosts we arrive at midnight
let reception know we need a cot
sag ihnen bitte dass ich später komme
kannst du dem team ausrichten, dass der link kaputt ist
schreib ihnen, wir kommen zu viert
bitte weitergeben: die Lieferung war kalt
dites à l'ostéopathe que je serai en retard
pouvez-vous transmettre au cabinet que j'annule demain
dis-lui que je veux le recruter
diles que llegamos tarde
avisa al hotel que llegamos a las 23
puedes decirle a la dueña que queremos dos noches
diga a eles que vou atrasar
digli che arrivo in ritardo
chiedi al titolare se posso portare il cane
zeg tegen hem dat ik later kom
laat de eigenaar weten dat de link kapot is
彼女に3月に依頼したいと伝えてください
أخبره أنني سأتأخر
""".splitlines()

QUESTIONS = """\
what's your email?
how do I book?
how can I contact him
how do I get in touch
can I book online?
do you take reservations
tell me about the owner
tell me about her projects
tell me if they have parking
can you tell me the opening hours
let me know if you have vegan food
how do I tell them apart
how do I send a message with the API
how do I send an email with flask
send a POST request
pass arguments to the command
how to pass a list to the function
can I pass this to the constructor
contact page
contact
contact details
take me to the contact form
email address?
where do I report a bug
who do I tell if I have an allergy
should I let them know in advance about allergies
do I need to tell the organisers if I cancel
can I leave my bag there
can I leave a review
message queue support?
what does the error message mean
can i email you
can I call you
do I need to book a table
I want to see the menu
I'd like to know the price
i need a table of contents
ask a question
tell a joke
tell us the story of the cafe
tell me more
write a poem about the team
can I reserve a table
forward port 80 to the container
tell sqlite to use WAL mode
tell httrack to skip images
ask the user for a password
notify me when it is in stock?
let users know about errors
can i talk to the doctor by phone
get the team list
send me the menu
email me the menu
wie kann ich reservieren
sag mir die öffnungszeiten
comment prendre rendez-vous
dites-moi les horaires
dime el precio
cómo puedo reservar
tell the story of the cafe
tell the difference between the plans
can I ask if they have parking
I wanted to ask if you deliver
ask questions about billing
explain to me how it works
thank you
thanks for that
say hello in french
check with which browsers it works
report a bug
sag mal, ob ihr offen habt
sag mir ob ihr liefert
tell me that again
give me their number
contact form that works?
email address that I can write to
message size that is allowed
send emails to users
dimmi il prezzo
vertel me de openingstijden
予約の方法は？
كيف أحجز؟
""".splitlines()


@pytest.mark.parametrize("request_", REQUESTS)
def test_a_request_to_pass_something_on_is_a_draft(request_):
    assert wants_contact(request_)
    assert wants_contact("  " + request_.replace("'", "’").upper() + "\r\n")


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_that_the_site_answers_is_not(question):
    assert not wants_contact(question)


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("Tell her I'd like to hire her in March", "I'd like to hire you in March"),
        ("can you ask him if he is free on friday?", "Are you free on friday?"),
        ("tell her I loved her talk", "I loved your talk"),
        ("tell him my son lost his bag", "My son lost his bag"),
        ("ask them to call me back please", "Please call me back"),
        ("tell them the download is broken for me", "The download is broken for me"),
        ('tell them "He said NO"', "He said NO"),
        ("can you write him a message that we are hiring", "We are hiring"),
        ("invite her to our meetup", "I'd like to invite you to our meetup"),
        ("we're hiring, can you get him to email me", "We're hiring. Please email me"),
        ("I'd like to book a table for 4", "I'd like to book a table for 4"),
        ("Hi, can I leave a message?", ""),
        ("dites-leur que j'arrive à 20h", "J'arrive à 20h"),
        ("diles que llegamos tarde", "Llegamos tarde"),
        ("digli che arrivo in ritardo", "Arrivo in ritardo"),
        ("vraag haar of ze vrijdag kan", "Ik wil graag weten of ze vrijdag kan"),
        ("ask her whether she still teaches piano", "I'd like to know whether you still teach piano"),
        ("tell them if it is raining we'll cancel", "If it is raining we'll cancel"),
        ("we want to hire him", "We want to hire you"),
        ("Tim is sick, he can't come", "Tim is sick, he can't come"),
        ("could a tutor ring me back?", "Could a tutor ring me back?"),
    ],
)
def test_the_message_speaks_to_the_owner(said, message):
    assert message_in(said) == message


@given(st.sampled_from(REQUESTS), st.text(max_size=40), st.text(max_size=40))
def test_a_request_is_found_whatever_surrounds_it(request_, before, after):
    assert wants_contact(f"{before}. {request_}. {after}")
