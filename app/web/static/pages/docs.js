// The API's reference, drawn from its OpenAPI document.

import { request } from "../api.js";
import { h } from "../dom.js";
import { prose } from "../wording.js";

export async function docs({ signal }) {
  const { paths, components } = await (await request("GET", "/openapi.json", { signal })).json();
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
  const subjects = [...new Set(operations.map(({ tags }) => tags[0]))];
  const link = h("a", { href: "/openapi.json", target: "_blank" }, "OpenAPI document");
  return {
    title: "REST API",
    content: h(
      "div.docs",
      h("h1", "REST API"),
      h(
        "p.lead",
        "Everything in this app is done with these operations. Clients can be generated from the ",
        link,
        ".",
      ),
      subjects.map((subject) => [
        h("h2", subject),
        operations.filter(({ tags }) => tags[0] === subject).map(operation),
      ]),
      h("h2", "Types"),
      Object.entries(components.schemas).map(type),
    ),
  };
}

function operation({ path, method, description, parameters = [], requestBody, responses }) {
  const shape = ({ content }) =>
    Object.entries(content).map(([media, { schema }]) => (media === "application/json" ? typeName(schema) : media));
  return h(
    "section.card",
    h("h3", h("span.badge", method), " ", h("code", path)),
    h("p", prose(description)),
    table(parameters.map(({ name, required, schema }) => [name, schema, required])),
    requestBody && h("p.small", "Body: ", shape(requestBody)),
    responses[200]?.content && h("p.small", "Returns: ", shape(responses[200])),
  );
}

function type([name, { description = "", properties = {}, required = [], enum: values }]) {
  return h(
    "section.card",
    { id: name },
    h("h3", h("code", name)),
    h("p", prose(description), values && ` One of ${values.join(", ")}.`),
    table(Object.entries(properties).map(([field, schema]) => [field, schema, required.includes(field)])),
  );
}

function table(fields) {
  const row = ([name, schema, required]) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("code", name)),
      h("td", typeName(schema)),
      h("td.muted", required ? "required" : "default" in schema && h("code", JSON.stringify(schema.default))),
      h("td", prose(schema.description ?? "")),
    );
  return fields.length > 0 && h("div.scrolls", { tabindex: 0 }, h("table.plain", fields.map(row)));
}

function typeName(schema) {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return h("a", { href: `#${name}` }, name);
  if (schema.anyOf) return schema.anyOf.map((each, place) => [place > 0 && " or ", typeName(each)]);
  if (schema.enum) return schema.enum.join(", ");
  if (schema.items) return ["list of ", typeName(schema.items)];
  if (schema.additionalProperties) return ["map to ", typeName(schema.additionalProperties)];
  return schema.type;
}
