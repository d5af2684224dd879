<?xml version="1.0"?>
<!-- Every element and every type, with the corners where machines tend to differ. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <changeSpeed><speed>0.7</speed><term>9</term></changeSpeed>
    <fire><direction type="sequence">20</direction><speed type="sequence">3</speed><bullet/></fire>
    <repeat>
      <times>3 + 4 * $rank</times>
      <actionRef label="volley"><param>25 - 70 * $rand</param><param>4.9</param></actionRef>
    </repeat>
    <changeDirection><direction type="absolute">100</direction><term>5</term></changeDirection>
    <fireRef label="dart"><param>-(3 + $rank) * 2</param></fireRef>
    <wait>12</wait>
    <repeat><times>0</times><action><fireRef label="dart"/></action></repeat>
    <vanish/>
    <fire><direction type="relative">-30</direction><bullet/></fire>
  </action>

  <action label="top2">
    <repeat>
      <times>99</times>
      <action>
        <fire><bullet><speed type="sequence">0.1</speed></bullet></fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>

  <action label="volley">
    <fire>
      <direction type="sequence">$1</direction>
      <speed type="relative">1.1</speed>
      <bulletRef label="wanderer"><param>$2 * 2</param><param>$1 / 9</param></bulletRef>
    </fire>
    <wait>$2</wait>
  </action>

  <fire label="dart">
    <direction type="sequence">$1</direction>
    <speed type="sequence">0.25</speed>
    <bullet><speed type="sequence">0.5</speed></bullet>
  </fire>

  <action label="mark">
    <fire><direction type="relative">0</direction><speed type="relative">0</speed><bullet/></fire>
    <wait>$1</wait>
  </action>

  <bullet label="wanderer">
    <actionRef label="mark"><param>0</param></actionRef>
    <action>
      <accel>
        <horizontal>1</horizontal>
        <vertical type="relative">-0.5</vertical>
        <term>$1</term>
      </accel>
      <changeDirection><direction type="sequence">47</direction><term>$1</term></changeDirection>
      <repeat><times>4</times><actionRef label="mark"><param>3</param></actionRef></repeat>
      <changeDirection><direction type="aim">$2</direction><term>6</term></changeDirection>
      <changeSpeed><speed type="sequence">-0.1</speed><term>6</term></changeSpeed>
    </action>
    <action>
      <accel>
        <horizontal type="sequence">-0.2</horizontal>
        <vertical type="absolute">0.4</vertical>
        <term>8</term>
      </accel>
      <repeat><times>5</times><actionRef label="mark"><param>2</param></actionRef></repeat>
    </action>
    <action>
      <changeDirection><direction type="relative">180</direction><term>4</term></changeDirection>
      <changeSpeed><speed type="relative">1</speed><term>0</term></changeSpeed>
      <accel><vertical type="sequence">0.3</vertical><term>3</term></accel>
      <action><wait>2</wait></action>
      <fireRef label="dart"><param>5</param></fireRef>
      <repeat><times>3</times><actionRef label="mark"><param>1</param></actionRef></repeat>
      <fire><direction type="absolute">450</direction><bullet/></fire>
    </action>
  </bullet>
</bulletml>
