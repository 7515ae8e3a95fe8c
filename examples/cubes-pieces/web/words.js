// What the page says.

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const WORDS = {
  en: {
    text: "The piece, in text", piece: "The piece. X, Y and Z turn it.",
    cube: "a cube", pivot: "the pivot", gap: "a gap", slice: "next slice up",
    x: "Turn on X", y: "Turn on Y", z: "Turn on Z",
    counts: (cubes, ways) => `${counted(cubes, "cube")}, ${counted(ways, "orientation")}`,
    at: (line, column) => `Line ${line}, column ${column}: `,
    unknown: (character) => `${character} is not a #, an o or a dot.`,
    twoPivots: "a second o. A piece has one pivot.",
    noPivot: "No pivot. Draw the cube that it turns about as o.",
  },
  ja: {
    text: "ピースのテキスト", piece: "ピース。X、Y、Zで回転します。",
    cube: "キューブ", pivot: "回転の中心", gap: "空き", slice: "上の段へ",
    x: "X軸で回す", y: "Y軸で回す", z: "Z軸で回す",
    counts: (cubes, ways) => `キューブ${cubes}個、向き${ways}通り`,
    at: (line, column) => `${line}行${column}列：`,
    unknown: (character) => `${character} は使えません。#、o、. で描きます。`,
    twoPivots: "o が2つあります。回転の中心は1つだけです。",
    noPivot: "回転の中心がありません。キューブを1つ o で描いてください。",
  },
  "zh-CN": {
    text: "方块的文本", piece: "方块。按 X、Y、Z 旋转。",
    cube: "一格", pivot: "旋转中心", gap: "空位", slice: "上一层",
    x: "绕X轴转", y: "绕Y轴转", z: "绕Z轴转",
    counts: (cubes, ways) => `${cubes}格，${ways}种朝向`,
    at: (line, column) => `第${line}行第${column}列：`,
    unknown: (character) => `不能用 ${character}。请用 #、o 或 . 来画。`,
    twoPivots: "出现了第二个 o。旋转中心只能有一个。",
    noPivot: "没有旋转中心。请把其中一格画成 o。",
  },
};
