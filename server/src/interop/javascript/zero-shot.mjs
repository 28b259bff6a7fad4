// Calls the service with Hugging Face's client, and prints a line of JSON. The arguments are the
// service's URL, and the folder that the client is installed in.

import { createRequire } from 'node:module';

const [endpointUrl, folder] = process.argv.slice(2);
const { InferenceClient } = createRequire(`${folder}/`)('@huggingface/inference');

// The client may call nothing but the service.
const realFetch = fetch;
globalThis.fetch = (url, options) =>
  (String(url).startsWith(endpointUrl) ? realFetch(url, options) : Promise.reject(new Error(`called ${url}`)));

const client = new InferenceClient(undefined, { endpointUrl });
const topics = ['cooking', 'space', 'medicine'];

const ask = (inputs, parameters) =>
  client.zeroShotClassification({ inputs, parameters: { candidate_labels: topics, ...parameters } })
    .then((ranking) => ranking.map(({ label, score }) => [label, score]), (error) => error.message);

console.log(JSON.stringify({
  one: await ask('The rocket reached orbit.'),
  listed: await ask(['The rocket reached orbit.']),
  several: await ask('The rocket reached orbit.', { multi_label: true }),
  nothing: await ask('zzqxj'),
  error: await ask('moon', { candidate_labels: ['space', '?!'] }),
  two: await ask(['moon', 'soup']),
}));
