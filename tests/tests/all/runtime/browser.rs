//! Just enough of a web server and a WebDriver client to play a game in headless Chromium, all on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

/// Serves a folder until the tests end, and gives its address.
pub fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let folder = folder.clone();
            std::thread::spawn(move || answer(&stream, &folder));
        }
    });
    address
}

fn answer(mut stream: &TcpStream, folder: &std::path::Path) -> Option<()> {
    let request = head(&mut BufReader::new(stream));
    let name = request.first()?.split(' ').nth(1)?.rsplit('/').next().filter(|name| !name.is_empty());
    let name = name.unwrap_or("index.html");
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    };
    let (status, body) =
        std::fs::read(folder.join(name)).map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    let length = body.len();
    write!(stream, "HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n").ok()?;
    stream.write_all(&body).ok()
}

fn head(reader: &mut impl BufRead) -> Vec<String> {
    reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect()
}

pub struct Browser {
    driver: Child,
    port: u16,
    /// The path of the WebDriver session.
    session: String,
}

impl Browser {
    /// `None` if `chromedriver` is not on the path.
    pub fn open() -> Option<Self> {
        let mut driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().ok()?;
        let mut said = BufReader::new(driver.stdout.as_mut()?).lines().map_while(Result::ok);
        let port = said.find_map(|line| line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok());
        let mut browser = Self { driver, port: port?, session: "/session".into() };
        let mut flags: Vec<_> =
            "--headless --window-size=1000,720 --use-angle=swiftshader --enable-unsafe-swiftshader \
            --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
                .split_whitespace()
                .collect();
        // Chromium refuses to start its sandbox as root.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        flags.extend(is_root.then_some("--no-sandbox"));
        let wish = json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": flags } } } });
        browser.session = format!("/session/{}", browser.post("", &wish)["sessionId"].as_str()?);
        Some(browser)
    }

    pub fn post(&self, path: &str, body: &Value) -> Value {
        let value = self.call("POST", path, body).unwrap();
        assert!(value.get("error").is_none(), "{path}: {value}");
        value
    }

    /// Runs the body of an async function in the page.
    pub fn run(&self, script: &str, arguments: Value) -> Value {
        self.post(
            "/execute/sync",
            &json!({ "script": format!("return (async () => {{ {script} }})()"), "args": arguments }),
        )
    }

    /// Holds a key, named as WebDriver names them, for a moment.
    pub fn press(&self, key: char) {
        let pause = json!({ "type": "pause", "duration": 120 });
        let steps = json!([{ "type": "keyDown", "value": key }, pause, { "type": "keyUp", "value": key }, pause]);
        self.post("/actions", &json!({ "actions": [{ "type": "key", "id": "keys", "actions": steps }] }));
    }

    /// Taps the page with a finger.
    pub fn tap(&self, [x, y]: [i64; 2]) {
        let steps = json!([
            { "type": "pointerMove", "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let finger =
            json!({ "type": "pointer", "id": "finger", "parameters": { "pointerType": "touch" }, "actions": steps });
        self.post("/actions", &json!({ "actions": [finger] }));
    }

    /// Does something again and again until a JavaScript expression is true.
    #[track_caller]
    pub fn until(&self, condition: &str, mut action: impl FnMut()) {
        for _ in 0..300 {
            if self.run(&format!("return Boolean({condition})"), json!([])) == true {
                return;
            }
            action();
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("never {condition}: {}", self.run("return document.body.innerHTML.slice(0, 400)", json!([])));
    }

    fn call(&self, method: &str, path: &str, body: &Value) -> Option<Value> {
        let (mut stream, body) = (TcpStream::connect(("127.0.0.1", self.port)).ok()?, body.to_string());
        let (session, length) = (&self.session, body.len());
        let request =
            format!("{method} {session}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {length}\r\n\r\n");
        stream.write_all((request + &body).as_bytes()).ok()?;
        let mut reader = BufReader::new(stream);
        let length = |line: &String| line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok();
        let length = head(&mut reader).iter().find_map(length)?;
        Some(serde_json::from_reader::<_, Value>(reader.take(length)).ok()?["value"].take())
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.call("DELETE", "", &json!({}));
        let _ = (self.driver.kill(), self.driver.wait());
    }
}
