// What the page says for itself. The arcade has its own messages.
// The Japanese and Chinese are model-translated.
// This is ES5 and no module, so that a browser too old for the rest can still be told so.

(function () {
  var WORDS = [
    {
      tag: "en",
      loading: "Loading",
      stopped: "Pentacade has stopped. Reload the page to go on.",
      tooOld: "This browser is too old for Pentacade, or has WebAssembly turned off. Pentacade needs Safari 16.4 (iOS 16.4), Chrome 96, Firefox 114 or later.",
      noWebGl: "Pentacade needs WebGL2, which this browser lacks or has turned off.",
      notLoaded: "Pentacade could not be loaded: {cause}",
      refused: "the server answered {status}",
      missing: "a file did not arrive",
      lostGraphics: "The browser has reset the graphics, so Pentacade has to start again.",
      goOn: "Continue",
      // The arcade draws the rest, and its fonts have only the characters of its own messages.
      needsHttps: "the page is not served over HTTPS",
      needsGesture: "The browser opens a file only after a key, a click or a tap.",
      unreadable: "{name} could not be read.",
      tooLarge: "it is larger than {most} MiB",
      damaged: "it is damaged or cut short",
      newer: "it is from a newer Pentacade",
      noRoom: "this browser’s storage is full or blocked",
      nothingNew: "That backup has nothing to add.",
      restored: "The backup has been added. Nothing that was here has been replaced."
    },
    {
      tag: "ja",
      loading: "読み込み中",
      stopped: "Pentacadeが停止しました。続けるにはページを再読み込みしてください。",
      tooOld: "このブラウザは古すぎるか、WebAssemblyが無効になっています。PentacadeにはSafari 16.4（iOS 16.4）、Chrome 96、Firefox 114以降が必要です。",
      noWebGl: "PentacadeにはWebGL2が必要です。このブラウザは対応していないか、無効になっています。",
      notLoaded: "Pentacadeを読み込めませんでした：{cause}",
      refused: "サーバーの応答は{status}でした",
      missing: "ファイルが届きませんでした",
      lostGraphics: "ブラウザがグラフィックスをリセットしたため、Pentacadeを再起動する必要があります。",
      goOn: "続ける",
      needsHttps: "このページはHTTPSではありません",
      needsGesture: "ファイルを開くには、キー、クリック、タップのどれかを使ってください。",
      unreadable: "{name}を読み込めませんでした。",
      tooLarge: "{most} MiBより大きいファイルです",
      damaged: "ファイルが正しくありません",
      newer: "新しいバージョンのPentacadeのものです",
      noRoom: "ブラウザのストレージがいっぱいか、使えません",
      nothingNew: "このバックアップから追加するものはありません。",
      restored: "バックアップを追加しました。元のデータはそのままです。"
    },
    {
      tag: "zh-CN",
      loading: "正在加载",
      stopped: "Pentacade已停止运行。请刷新页面以继续。",
      tooOld: "此浏览器版本过旧，或已关闭WebAssembly。Pentacade需要Safari 16.4（iOS 16.4）、Chrome 96、Firefox 114或更高版本。",
      noWebGl: "Pentacade需要WebGL2，但此浏览器不支持或已将其关闭。",
      notLoaded: "无法加载Pentacade：{cause}",
      refused: "服务器返回了{status}",
      missing: "有文件未能下载",
      lostGraphics: "浏览器重置了图形，Pentacade需要重新启动。",
      goOn: "继续",
      needsHttps: "此页面未使用HTTPS",
      needsGesture: "请用按键或点击来打开文件。",
      unreadable: "无法读取{name}。",
      tooLarge: "文件大于{most} MiB",
      damaged: "文件不完整或有误",
      newer: "文件来自更新版本的Pentacade",
      noRoom: "浏览器的空间已满或无法使用",
      nothingNew: "此备份中没有可添加的文件。",
      restored: "已添加备份，原有文件保持不变。"
    }
  ];

  // As in the arcade, the region and script are left aside.
  function language(tag) {
    return String(tag).split("-")[0].toLowerCase();
  }

  /** The words in the chosen language, if there is one, or else in the browser's. */
  window.pentacadeWords = function (chosen) {
    var tags = [chosen].concat(navigator.languages || navigator.language).map(language);
    for (var rank = 0; rank < tags.length; rank += 1) {
      for (var index = 0; index < WORDS.length; index += 1) {
        if (language(WORDS[index].tag) === tags[rank]) return WORDS[index];
      }
    }
    return WORDS[0];
  };
})();
