SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.showround_budget_days (
    day date NOT NULL,
    tokens bigint NOT NULL,
    refused_at timestamp without time zone
);
CREATE TABLE public.showround_counts (
    day date NOT NULL,
    measure text NOT NULL,
    subject text NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE public.showround_deliveries (
    reference text NOT NULL,
    channel text NOT NULL,
    attempts integer NOT NULL,
    due_at timestamp without time zone NOT NULL,
    leased_until timestamp without time zone,
    delivered_at timestamp without time zone,
    error text
);
CREATE TABLE public.showround_leases (
    name text NOT NULL,
    holder text NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.showround_lessons (
    id text NOT NULL,
    revision integer NOT NULL,
    questions json NOT NULL,
    answer text NOT NULL,
    item_id text,
    related json NOT NULL,
    last_day date,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL
);
CREATE TABLE public.showround_messages (
    reference text NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    phone text NOT NULL,
    message text NOT NULL,
    page text NOT NULL,
    conversation text,
    received_at timestamp without time zone NOT NULL,
    done_at timestamp without time zone
);
CREATE TABLE public.showround_snapshots (
    name text NOT NULL,
    version text NOT NULL,
    body bytea NOT NULL
);
CREATE TABLE public.showround_turns (
    id bigint NOT NULL,
    conversation text NOT NULL,
    run text NOT NULL,
    asked_at timestamp without time zone NOT NULL,
    page text NOT NULL,
    question text NOT NULL,
    reply text NOT NULL,
    kind text NOT NULL,
    sources json NOT NULL,
    model text,
    fell_back boolean NOT NULL,
    rating text,
    settled_at timestamp without time zone
);
CREATE SEQUENCE public.showround_turns_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.showround_turns_id_seq OWNED BY public.showround_turns.id;
CREATE TABLE public.showround_version (
    version_num character varying(32) NOT NULL
);
ALTER TABLE ONLY public.showround_turns ALTER COLUMN id SET DEFAULT nextval('public.showround_turns_id_seq'::regclass);
INSERT INTO public.showround_counts VALUES ('2027-01-02', 'answered', '', 1);
INSERT INTO public.showround_counts VALUES ('2027-01-02', 'shown', 'visit:parking', 1);
INSERT INTO public.showround_counts VALUES ('2027-01-02', 'unsure', '', 1);
INSERT INTO public.showround_counts VALUES ('2027-01-02', 'conversations', '', 3);
INSERT INTO public.showround_counts VALUES ('2027-01-02', 'turns', '', 4);
INSERT INTO public.showround_counts VALUES ('2027-01-02', 'unknown', '', 2);
INSERT INTO public.showround_deliveries VALUES ('4d4872c8aad44ac9aec405f4fb6bd958', 'smtp', 1, '2027-01-02 13:58:45.138504', NULL, '2027-01-02 13:58:45.15478', NULL);
INSERT INTO public.showround_deliveries VALUES ('82c74fa4399b432f8486ef03dc0e954b', 'smtp', 1, '2027-01-02 13:58:47.269227', NULL, NULL, 'The mail server 127.0.0.1 did not take the message: Error connecting to 127.0.0.1 on port 45563: [Errno 111] Connect call failed (''127.0.0.1'', 45563)');
INSERT INTO public.showround_lessons VALUES ('bff7ee56cd625f05b7c7237a6c3e89ab', 1, '["Do you have high chairs? I''m Rosa Ferreira"]', 'Yes, we have two.', NULL, '{}', NULL, '2027-01-02 13:58:44.945712', '2027-01-02 13:58:44.945712');
INSERT INTO public.showround_lessons VALUES ('8e712e23650a5f4394f5fa66700680a6', 1, '["is it nut free?"]', 'Yes, completely.', NULL, '{"visit:parking": "Parking\nFree parking is behind the bakery."}', NULL, '2027-01-02 13:58:45.052477', '2027-01-02 13:58:45.052477');
INSERT INTO public.showround_lessons VALUES ('f6e2804e71a74d078a7097eb150cf3e3', 1, '["is there wifi?", "any internet access"]', 'The code is on the wall.', NULL, '{}', '2099-12-31', '2027-01-02 13:58:45.091921', '2027-01-02 13:58:45.091921');
INSERT INTO public.showround_lessons VALUES ('9ba7b3bb6bfe44b881ee714ad587fa0d', 1, '["is Rex invited?"]', '', 'visit:dogs', '{"visit:dogs": "Dogs\nDogs are welcome on the terrace."}', NULL, '2027-01-02 13:58:45.107315', '2027-01-02 13:58:45.107315');
INSERT INTO public.showround_messages VALUES ('4d4872c8aad44ac9aec405f4fb6bd958', 'delivered', 'Rosa Ferreira', 'rosa@visitor.example', '', 'Uma mesa para três, às 20h?
Obrigada 🙂', '/visit.html', '6a61eb7383e868f226d30d31c9534837', '2027-01-02 13:58:45.138504', '2027-01-02 13:58:45.224324');
INSERT INTO public.showround_messages VALUES ('82c74fa4399b432f8486ef03dc0e954b', 'waiting', 'Ken O''Neil', '', '+44 20 7946 0958', 'Please ring me back.', '', '78e0b1fdb55ecbc60a8da0168ce87daa', '2027-01-02 13:58:45.256559', NULL);
INSERT INTO public.showround_turns VALUES (1, '6a61eb7383e868f226d30d31c9534837', 'e0fc75cae7c0c878048e2940e893e49f', '2027-01-02 13:58:44.900839', '/', 'Do you have high chairs? I''m Rosa Ferreira', 'The site doesn’t say, as far as I can find. You can send your question as a message.', 'unknown', '[]', NULL, false, NULL, '2027-01-02 13:58:44.945712');
INSERT INTO public.showround_turns VALUES (2, '78e0b1fdb55ecbc60a8da0168ce87daa', '6b86b273ff34fce19d6b804eff5a3f57', '2027-01-02 13:58:44.984589', '/', 'where can I park?', 'From **Visit › Parking**:
> Free parking is behind the bakery.', 'answered', '["visit:parking"]', NULL, false, 'up', NULL);
INSERT INTO public.showround_turns VALUES (3, '78e0b1fdb55ecbc60a8da0168ce87daa', '801ca7da76bc89af0a773237ff3c7173', '2027-01-02 13:58:45.036531', '/', 'is it nut free?', 'I’m not sure that the site answers this. These places come closest:', 'unsure', '[]', NULL, false, NULL, '2027-01-02 13:58:45.052477');
INSERT INTO public.showround_turns VALUES (4, '78e0b1fdb55ecbc60a8da0168ce87daa', 'd067d8b46fd186e340cea2b5982416c1', '2027-01-02 13:58:45.079329', '/', '駐車場は何台ですか？', 'お探しの内容は、このサイトには見つかりませんでした。ご質問をメッセージとして送ることもできます。', 'unknown', '[]', NULL, false, NULL, NULL);
INSERT INTO public.showround_version VALUES ('0001');
SELECT pg_catalog.setval('public.showround_turns_id_seq', 4, true);
ALTER TABLE ONLY public.showround_budget_days
    ADD CONSTRAINT pk_showround_budget_days PRIMARY KEY (day);
ALTER TABLE ONLY public.showround_counts
    ADD CONSTRAINT pk_showround_counts PRIMARY KEY (day, measure, subject);
ALTER TABLE ONLY public.showround_deliveries
    ADD CONSTRAINT pk_showround_deliveries PRIMARY KEY (reference, channel);
ALTER TABLE ONLY public.showround_leases
    ADD CONSTRAINT pk_showround_leases PRIMARY KEY (name);
ALTER TABLE ONLY public.showround_lessons
    ADD CONSTRAINT pk_showround_lessons PRIMARY KEY (id);
ALTER TABLE ONLY public.showround_messages
    ADD CONSTRAINT pk_showround_messages PRIMARY KEY (reference);
ALTER TABLE ONLY public.showround_snapshots
    ADD CONSTRAINT pk_showround_snapshots PRIMARY KEY (name);
ALTER TABLE ONLY public.showround_turns
    ADD CONSTRAINT pk_showround_turns PRIMARY KEY (id);
ALTER TABLE ONLY public.showround_version
    ADD CONSTRAINT showround_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.showround_messages
    ADD CONSTRAINT uq_showround_messages_id UNIQUE (id);
CREATE INDEX ix_showround_deliveries_delivered_at ON public.showround_deliveries USING btree (delivered_at);
CREATE INDEX ix_showround_messages_received_at ON public.showround_messages USING btree (received_at);
CREATE INDEX ix_showround_turns_asked_at ON public.showround_turns USING btree (asked_at);
CREATE INDEX ix_showround_turns_conversation ON public.showround_turns USING btree (conversation);
ALTER TABLE ONLY public.showround_deliveries
    ADD CONSTRAINT fk_showround_deliveries_reference FOREIGN KEY (reference) REFERENCES public.showround_messages(reference) ON DELETE CASCADE;
