<?xml version="1.0"?>
<!-- Orbs that slow to a stop, and burst into rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction>$rand * 70 - 35</direction>
          <speed>3</speed>
          <bullet label="orb">
            <action>
              <changeSpeed><speed>0.1</speed><term>80</term></changeSpeed>
              <wait>95</wait>
              <fire><direction>0</direction><speed>1.3</speed><bullet/></fire>
              <repeat>
                <times>11</times>
                <action>
                  <fire><direction type="sequence">30</direction><speed>1.3</speed><bullet/></fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>30</wait>
      </action>
    </repeat>
    <wait>50</wait>
  </action>
</bulletml>
