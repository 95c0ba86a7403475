import { h } from "../lib/dom.js";
import { fixed, percent, upper, whole } from "../lib/text.js";
import { card, figures } from "../parts/blocks.js";
import { meter } from "../parts/charts.js";
import { lesson, prose } from "./lesson.js";

const QUESTIONS = 20;
const SHOWN = 3;

export const stage = () => lesson("elsewhere", draw).element;

function draw({ answers, questions, fixed_bits, entropy_bits, huffman_bits, letters }) {
  const [commonest, rarest] = [letters[0], letters.at(-1)];
  const tests = letters.toSorted((one, other) => other.question_bits - one.question_bits);
  const test = ({ letter, question_bits }) =>
    meter(`Has ${upper(letter)}?`, question_bits, fixed(question_bits));
  const [even, lopsided] = [tests[0], tests.at(-1)];
  return [
    prose(
      "Sort the possibilities into groups, and prefer the question whose groups are most even. That idea is much older than Wordle.",
    ),
    h(
      "div.columns.even",
      card(
        "Compression",
        h(
          "p",
          `Give common symbols short codes. In the common list ${upper(commonest.letter)} is ${percent(commonest.share)} of the letters and gets ${commonest.code_bits} bits; ${upper(rarest.letter)} gets ${rarest.code_bits}. Entropy is the limit for a code of single letters.`,
        ),
        figures(
          [whole(fixed_bits), "bits a letter, fixed"],
          [fixed(huffman_bits), "with Huffman"],
          [fixed(entropy_bits), "entropy"],
        ),
      ),
      card(
        "Decision trees",
        h(
          "p",
          "A tree learner picks the test with the most information gain, splits its data, and repeats. That is the entropy strategy, greed included. Here are the best and worst tests on our words, in bits.",
        ),
        h("div.stack.tight.openers", [...tests.slice(0, SHOWN), lopsided].map(test)),
      ),
      card(
        "Diagnosis",
        h(
          "p",
          `A doctor or a mechanic orders the test that best separates the causes still in play, even if it cures nothing: a guess that cannot win. A test that nearly always gives one result teaches little.`,
        ),
        figures(
          [fixed(even.question_bits), `bits if ${percent(even.words / answers)} test positive`],
          [fixed(lopsided.question_bits), `bits if ${percent(lopsided.words / answers)} do`],
        ),
      ),
      card(
        "Twenty Questions",
        h(
          "p",
          "A yes or a no is one bit at most, and only if the question halves what is left. That is why “Is it alive?” comes before “Is it a giraffe?”",
        ),
        figures(
          [whole(2 ** QUESTIONS), `things that ${QUESTIONS} can tell apart`],
          [fixed(questions), `questions for ${whole(answers)} words`],
        ),
      ),
    ),
  ];
}
