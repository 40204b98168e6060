import { decodeHTMLStrict } from 'entities/decode';
import { XMLParser } from 'fast-xml-parser';
import { UnreadableFile } from '../unreadable-file.ts';

/** Names have no prefix, since every dialect of TTML has namespaces of its own. */
export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: (Element | string)[];
  /** Where it starts in the file. */
  offset: number;
}

type ParsedNode = Record<string | symbol, unknown>;

const METADATA = XMLParser.getMetaDataSymbol() as symbol;

// Entities are decoded here, so that a file can't define any that expand without end.
const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  trimValues: false,
  parseTagValue: false,
  processEntities: false,
  ignorePiTags: true,
  captureMetaData: true,
  cdataPropName: '#cdata',
});

function contentOf(node: ParsedNode): Element | string {
  if ('#text' in node) return decodeHTMLStrict(String(node['#text']));
  const name = Object.keys(node).find((key) => key !== ':@') ?? '';
  const children = node[name] as ParsedNode[];
  if (name === '#cdata') return children.map((child) => String(child['#text'])).join('');

  const attributes = Object.entries((node[':@'] ?? {}) as Record<string, string>);
  return {
    name,
    attributes: Object.fromEntries(
      attributes.map(([key, value]) => [key, decodeHTMLStrict(value)]),
    ),
    children: children.map(contentOf),
    offset: (node[METADATA] as { startIndex?: number } | undefined)?.startIndex ?? 0,
  };
}

export function childElements({ children }: Pick<Element, 'children'>, name?: string): Element[] {
  return children.flatMap((child) =>
    typeof child !== 'string' && (name === undefined || child.name === name) ? child : [],
  );
}

export function descendants(element: Element, name: string): Element[] {
  return childElements(element).flatMap((child) =>
    child.name === name ? child : descendants(child, name),
  );
}

export function textIn({ children }: Element): string {
  return children.map((child) => (typeof child === 'string' ? child : textIn(child))).join('');
}

/** The first element of a document that has this name. */
export function parseXml(text: string, rootName: string): Element {
  try {
    const [root] = childElements(
      { children: (parser.parse(text) as ParsedNode[]).map(contentOf) },
      rootName,
    );
    if (!root) throw new Error(`There is no ${rootName}.`);
    return root;
  } catch (cause) {
    throw new UnreadableFile('This XML is damaged or cut short.', { cause });
  }
}
